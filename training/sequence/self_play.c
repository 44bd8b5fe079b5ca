/* Sequence between copies of a network, some fifty times quicker than in Python. Teams and seats count from 0.
   Positions are described as in bot/games/sequence/computer/features.py. */

#include "network.h"

enum { OPEN = 0, IN_HAND = 3, OWN = 5, RIVAL, OWN_LOCKED, RIVAL_LOCKED, LAST, CORNER, KINDS };
enum { TWO_EYED = 48, ONE_EYED = 50, EMPTY = -1, MOST_TURNS = 300 };
#define TRACE 0.4f           /* TD's lambda */
#define EXPLORING 0.02f      /* How often a play is made at random, so that bad plays are valued truly too */
#define FORGETFUL_GAMES 0.06f
#define FORGETTING 0.05f     /* How often a seat of such a game loses its draw, as under the strict rules */

typedef struct {
    int32_t players, teams, full_hand, seat, last, scores[3], chips[SQUARES], locked[SQUARES];
    int32_t hand_sizes[12], hands[12][7], discards[52], stock_size, stock[104];
} Game;

/* What the seat on turn knows of the cards. */
typedef struct { int team, held[52], seen[52], seen_in_all, lost_by_rivals; } Cards;

typedef struct { int slot, square, five; float chance; Position position; } Play;

static uint64_t random_state;

static uint32_t below(uint32_t limit) {
    random_state = random_state * 6364136223846793005u + 1442695040888963407u;
    return (random_state >> 32) * limit >> 32;
}

static int happens(float odds) { return below(1 << 24) < odds * (1 << 24); }

static void draw(Game *game, int seat) {
    if (!game->stock_size)
        EACH(card, 52) for (; game->discards[card]; game->discards[card]--) game->stock[game->stock_size++] = card;
    int at = below(game->stock_size);
    game->hands[seat][game->hand_sizes[seat]++] = game->stock[at];
    game->stock[at] = game->stock[--game->stock_size];
}

static void discard(Game *game, int slot) {
    int *hand = game->hands[game->seat];
    game->discards[hand[slot]]++;
    hand[slot] = hand[--game->hand_sizes[game->seat]];
}

static int is_dead(const Game *game, int card) {
    const int *squares = board.squares_of[card];
    return card < TWO_EYED && game->chips[squares[0]] != EMPTY && game->chips[squares[1]] != EMPTY;
}

static Cards cards_of(const Game *game) {
    Cards cards = {.team = game->seat % game->teams};
    EACH(slot, game->hand_sizes[game->seat]) cards.held[game->hands[game->seat][slot]]++;
    EACH(card, 52) cards.seen_in_all += cards.seen[card] = cards.held[card] + game->discards[card];
    EACH(seat, game->players)
        if (seat % game->teams != cards.team) cards.lost_by_rivals += game->full_hand - game->hand_sizes[seat];
    return cards;
}

static int code_of(const Game *game, const Cards *cards, int square) {
    int card = board.face[square], chip = game->chips[square], kind;
    if (card < 0) return CORNER;
    if (game->locked[square]) return chip == cards->team ? OWN_LOCKED : RIVAL_LOCKED;
    int later = chip - cards->team + (chip < cards->team) * game->teams;
    if (chip == EMPTY) kind = cards->seen[card] + (cards->held[card] ? IN_HAND - 1 : OPEN);
    else if (later == game->teams - 1 && square == game->last) kind = LAST;
    else kind = later == 0 ? OWN : later == 1 ? RIVAL : RIVAL_LOCKED;
    return kind + KINDS * ((game->chips[board.twin[square]] != EMPTY) + 2 * (cards->held[card] == 2));
}

static void write_facts(const Game *game, const Cards *cards, const Play *play, uint8_t *facts) {
    const int *held = cards->held, *seen = cards->seen;
    int size = game->hand_sizes[game->seat], own = game->scores[cards->team], dead = 0, start = 0;
    EACH(slot, size) dead += slot != play->slot && is_dead(game, game->hands[game->seat][slot]);
    int values[FACTS] = {
        2 * (own + (play->five >= 0)) + game->scores[0] + game->scores[1] - own,
        held[TWO_EYED] + held[TWO_EYED + 1], held[ONE_EYED] + held[ONE_EYED + 1], dead, game->full_hand - size,
        seen[TWO_EYED] + seen[TWO_EYED + 1], seen[ONE_EYED] + seen[ONE_EYED + 1], cards->seen_in_all / 11,
        game->players, cards->lost_by_rivals,
    };
    EACH(n, FACTS) {
        facts[n] = start + (values[n] < board.fact_sizes[n] ? values[n] : board.fact_sizes[n] - 1);
        start += board.fact_sizes[n];
    }
}

/* The fives that a chip on an open square would make sequences. */
static int completed(const Game *game, int team, int square, int *fives) {
    int count = 0;
    EACH(n, board.through_count[square]) {
        int five = board.through[square][n], held = 0, locked = 0;
        for (; held < 5; held++) {
            int each = board.squares[five][held];
            if (each != square && game->chips[each] != team && board.face[each] >= 0) break;
            locked += game->locked[each];
        }
        if (held == 5 && locked < 2) fives[count++] = five;
    }
    return count;
}

static int wins(const Game *game, int team, const int *fives, int count) {
    EACH(a, count) EACH(b, a) {
        int shared = 0;
        EACH(i, 5) EACH(j, 5) shared += board.squares[fives[a]][i] == board.squares[fives[b]][j];
        if (shared == 1) return 1;
    }
    return count && (game->teams == 3 || game->scores[team]);
}

static void value(const Network *net, Game *game, Cards *cards, const Sums *before, Play *play) {
    int card = game->hands[game->seat][play->slot], square = play->square, chip = game->chips[square];
    Sums sums = *before;
    cards->held[card]--, game->chips[square] = card >= ONE_EYED ? EMPTY : cards->team;
    change_square(net, &sums, square, code_of(game, cards, square));
    change_square(net, &sums, board.twin[square], code_of(game, cards, board.twin[square]));
    EACH(n, play->five < 0 ? 0 : 5) {
        int each = board.squares[play->five][n];
        if (board.face[each] >= 0) change_square(net, &sums, each, OWN_LOCKED);
    }
    write_facts(game, cards, play, sums.position.facts);
    cards->held[card]++, game->chips[square] = chip;
    play->position = sums.position, play->chance = forward(net, &sums).chance;
}

static int may_play(const Game *game, int team, int card, int square) {
    int chip = game->chips[square];
    if (card >= ONE_EYED) return chip != EMPTY && chip != team && !game->locked[square];
    return chip == EMPTY && board.face[square] >= 0;
}

/* Marks the open fives of which a team has three squares. Trying a two-eyed jack elsewhere would waste time. */
static void mark_contested(const Game *game, uint8_t *marks) {
    int bits[SQUARES];
    EACH(square, SQUARES) bits[square] = board.face[square] < 0 ? 7 : 1 << (game->chips[square] + 1) >> 1;
    EACH(five, FIVES) {
        int covered = 0, teams = 7;
        EACH(n, 5) {
            int each = bits[board.squares[five][n]];
            covered += each > 0, teams &= each ? each : 7;
        }
        if (covered >= 3 && teams) EACH(n, 5) marks[board.squares[five][n]] = 1;
    }
}

/* Lists the plays of the seat on turn, with their chances. Returns how many, or -1 if one of them wins. */
int list_plays(const Network *net, Game *game, int thorough, Play *plays) {
    Cards cards = cards_of(game);
    Position position = {0};
    Sums sums;
    EACH(square, SQUARES) position.squares[square] = code_of(game, &cards, square);
    add_up(net, &position, &sums);
    int count = 0, tried[52] = {0}, fives[20];
    EACH(slot, game->hand_sizes[game->seat]) {
        int card = game->hands[game->seat][slot], jack = card >= TWO_EYED, wild = jack && card < ONE_EYED;
        if (tried[jack ? card & ~1 : card]++) continue;
        uint8_t contested[SQUARES] = {0};
        if (wild) mark_contested(game, contested);
        EACH(n, jack ? SQUARES : 2) {
            int square = jack ? n : board.squares_of[card][n];
            if (!may_play(game, cards.team, card, square) || (wild && !thorough && !contested[square])) continue;
            int made = card >= ONE_EYED ? 0 : completed(game, cards.team, square, fives);
            if (wins(game, cards.team, fives, made)) return -1;
            EACH(choice, made ? made : 1) {
                plays[count] = (Play){.slot = slot, .square = square, .five = made ? fives[choice] : -1};
                value(net, game, &cards, &sums, &plays[count++]);
            }
        }
    }
    return count || thorough ? count : list_plays(net, game, 1, plays);
}

static void make(Game *game, const Play *play) {
    int team = game->seat % game->teams;
    game->chips[game->last = play->square] = game->hands[game->seat][play->slot] >= ONE_EYED ? EMPTY : team;
    game->scores[team] += play->five >= 0;
    EACH(n, play->five < 0 ? 0 : 5) game->locked[board.squares[play->five][n]] = 1;
    EACH(corner, 4) game->locked[corner / 2 * 90 + corner % 2 * 9] = 0;
    discard(game, play->slot);
}

static void trade(Game *game) {
    EACH(slot, game->hand_sizes[game->seat]) if (is_dead(game, game->hands[game->seat][slot])) {
        discard(game, slot), draw(game, game->seat);
        return;
    }
}

static Game deal(int players, int teams, int full_hand) {
    Game game = {.players = players, .teams = teams, .full_hand = full_hand, .last = -1};
    EACH(square, SQUARES) game.chips[square] = EMPTY;
    EACH(card, 52) game.discards[card] = 2;
    EACH(seat, players) EACH(n, full_hand) draw(&game, seat);
    return game;
}

typedef struct { Position position; int seat, explored; float best; } Step;

/* A seat's chance is drawn towards that of its own next turn, and at last towards the result. */
static void learn(const Network *net, const Game *game, const Step *steps, int count, int winner, Network *slopes) {
    float targets[12];
    EACH(seat, game->players) targets[seat] = winner == EMPTY ? 1.0f / game->teams : seat % game->teams == winner;
    while (count--) {
        const Step *step = &steps[count];
        backward(net, &step->position, targets[step->seat], slopes);
        targets[step->seat] = step->best + (step->explored ? 0 : TRACE * (targets[step->seat] - step->best));
    }
}

/* Plays one game, and adds the gradient that it teaches to `slopes`. */
void self_play(const Network *net, int players, int teams, int full_hand, uint64_t seed, Network *slopes) {
    static Play plays[512];
    static Step steps[MOST_TURNS];
    random_state = seed * 0x9E3779B97F4A7C15u ^ seed >> 7;
    Game game = deal(players, teams, full_hand);
    int count = 0, winner = EMPTY, forgetful = happens(FORGETFUL_GAMES);
    for (int turn = 0; turn < MOST_TURNS && winner == EMPTY; game.seat = ++turn % players) {
        trade(&game);
        int exploring = happens(EXPLORING), options = list_plays(net, &game, exploring && !below(4), plays), best = 0;
        if (options < 0) winner = game.seat % teams;
        if (options <= 0) continue;
        EACH(n, options) if (plays[n].chance > plays[best].chance) best = n;
        const Play *play = &plays[exploring ? (int)below(options) : best];
        steps[count++] = (Step){play->position, game.seat, exploring, plays[best].chance};
        make(&game, play);
        if (!forgetful || !happens(FORGETTING)) draw(&game, game.seat);
    }
    learn(net, &game, steps, count, winner, slopes);
}
