/* bot/games/sequence/computer/network.py, with its gradient. A play changes few fives, so sums are kept up to date.
   The sizes in capitals come from the compiler's command line. */

#include <math.h>
#include <stdint.h>
#include <string.h>

#define EACH(index, count) for (int index = 0; index < (count); index++)
#define POOLED (4 * WIDTH)
#define SUM_SCALE 0.125f
enum { SQUARES = 100, GROUPS = SQUARES + LINES };

typedef struct {
    float fives[CONTENTS][2 * WIDTH], squares[SQUARE_CODES][WIDTH], facts[FACT_VALUES][2 * WIDTH + HIDDEN];
    float hidden[POOLED][HIDDEN], direct[POOLED], output[HIDDEN];
} Network;

typedef struct {
    int32_t squares[FIVES][5], line[FIVES], through_count[SQUARES], through[SQUARES][20];
    int32_t keys[SQUARE_CODES], face[SQUARES], twin[SQUARES], squares_of[52][2], fact_sizes[FACTS];
} Board;

static Board board;
static const int16_t *row_of_key;

void set_board(const Board *given, const int16_t *rows) { board = *given, row_of_key = rows; }

typedef struct { uint8_t squares[SQUARES], facts[FACTS]; } Position;

/* Groups are the squares, and then the lines. */
typedef struct { _Alignas(64) float groups[GROUPS][WIDTH]; int32_t keys[FIVES]; Position position; } Sums;

typedef struct { float facts[2 * WIDTH + HIDDEN], pooled[POOLED], hidden[HIDDEN], chance; } Layers;

typedef float Eight __attribute__((vector_size(32), aligned(4), may_alias));
typedef int32_t Mask __attribute__((vector_size(32)));
#define EIGHTS(floats) ((Eight *)(floats))
#define WHERE(mask, values) ((Eight)((mask) & (Mask)(values)))

static inline void add(float *restrict to, const float *restrict from, float times, int count) {
    EACH(i, count / 8) EIGHTS(to)[i] += times * EIGHTS(from)[i];
}

static inline void spread(Sums *sums, int five, const float *restrict row) {
    EACH(n, 5) add(sums->groups[board.squares[five][n]], row, 1, WIDTH);
    add(sums->groups[SQUARES + board.line[five]], row + WIDTH, 1, WIDTH);
}

static void add_up(const Network *net, const Position *position, Sums *sums) {
    sums->position = *position;
    memset(sums->groups, 0, sizeof sums->groups);
    EACH(square, SQUARES) add(sums->groups[square], net->squares[position->squares[square]], 1, WIDTH);
    EACH(five, FIVES) {
        int key = 0;
        EACH(n, 5) key += board.keys[position->squares[board.squares[five][n]]];
        spread(sums, five, net->fives[row_of_key[sums->keys[five] = key]]);
    }
}

static void change_square(const Network *net, Sums *sums, int square, int code) {
    int old = sums->position.squares[square], step = board.keys[code] - board.keys[old];
    sums->position.squares[square] = code;
    add(sums->groups[square], net->squares[code], 1, WIDTH);
    add(sums->groups[square], net->squares[old], -1, WIDTH);
    EACH(n, step ? board.through_count[square] : 0) {
        int five = board.through[square][n];
        const float *was = net->fives[row_of_key[sums->keys[five]]];
        const float *now = net->fives[row_of_key[sums->keys[five] += step]];
        Eight change[2 * WIDTH / 8];
        EACH(i, 2 * WIDTH / 8) change[i] = EIGHTS(now)[i] - EIGHTS(was)[i];
        spread(sums, five, (float *)change);
    }
}

static inline void pool(const float (*groups)[WIDTH], int count, const float *bias, float *pooled) {
    Eight sum[WIDTH / 8] = {0}, largest[WIDTH / 8] = {0};
    EACH(group, count) EACH(i, WIDTH / 8) {
        Eight value = EIGHTS(groups[group])[i] + EIGHTS(bias)[i];
        Mask larger = value > largest[i];
        sum[i] += WHERE(value > 0, value);
        largest[i] = (Eight)((larger & (Mask)value) | (~larger & (Mask)largest[i]));
    }
    EACH(i, WIDTH / 8) EIGHTS(pooled)[i] = sum[i] * SUM_SCALE, EIGHTS(pooled + WIDTH)[i] = largest[i];
}

static Layers forward(const Network *net, const Sums *sums) {
    Layers layers = {0};
    EACH(n, FACTS) add(layers.facts, net->facts[sums->position.facts[n]], 1, 2 * WIDTH + HIDDEN);
    pool(sums->groups, SQUARES, layers.facts, layers.pooled);
    pool(sums->groups + SQUARES, LINES, layers.facts + WIDTH, layers.pooled + 2 * WIDTH);
    Eight hidden[HIDDEN / 8];
    EACH(h, HIDDEN / 8) hidden[h] = EIGHTS(layers.facts + 2 * WIDTH)[h];
    EACH(i, POOLED) EACH(h, HIDDEN / 8) hidden[h] += layers.pooled[i] * EIGHTS(net->hidden[i])[h];
    EACH(h, HIDDEN / 8) EIGHTS(layers.hidden)[h] = WHERE(hidden[h] > 0, hidden[h]);
    float log_odds = 0;
    EACH(i, POOLED) log_odds += layers.pooled[i] * net->direct[i];
    EACH(h, HIDDEN) log_odds += layers.hidden[h] * net->output[h];
    layers.chance = 1 / (1 + expf(-log_odds));
    return layers;
}

/* Adds the gradient of the cross-entropy between the position's chance and the target. */
static void backward(const Network *net, const Position *position, float target, Network *slopes) {
    Sums sums;
    add_up(net, position, &sums);
    Layers layers = forward(net, &sums);
    float error = layers.chance - target, facts[2 * WIDTH + HIDDEN] = {0}, *hidden = facts + 2 * WIDTH;
    float pooled[POOLED], groups[GROUPS][WIDTH];
    add(slopes->direct, layers.pooled, error, POOLED);
    add(slopes->output, layers.hidden, error, HIDDEN);
    EACH(h, HIDDEN) hidden[h] = layers.hidden[h] > 0 ? error * net->output[h] : 0;
    EACH(i, POOLED) {
        add(slopes->hidden[i], hidden, layers.pooled[i], HIDDEN);
        pooled[i] = error * net->direct[i];
        EACH(h, HIDDEN) pooled[i] += hidden[h] * net->hidden[i][h];
    }
    EACH(group, GROUPS) {
        int at = group < SQUARES ? 0 : WIDTH;
        EACH(i, WIDTH / 8) {
            Eight value = EIGHTS(sums.groups[group])[i] + EIGHTS(layers.facts + at)[i];
            Mask is_largest = value >= EIGHTS(layers.pooled + 2 * at + WIDTH)[i];
            Eight slope = EIGHTS(pooled + 2 * at)[i] * SUM_SCALE + WHERE(is_largest, EIGHTS(pooled + 2 * at + WIDTH)[i]);
            EIGHTS(groups[group])[i] = WHERE(value > 0, slope);
        }
        add(facts + at, groups[group], 1, WIDTH);
    }
    EACH(n, FACTS) add(slopes->facts[position->facts[n]], facts, 1, 2 * WIDTH + HIDDEN);
    EACH(square, SQUARES) add(slopes->squares[position->squares[square]], groups[square], 1, WIDTH);
    EACH(five, FIVES) {
        float *row = slopes->fives[row_of_key[sums.keys[five]]];
        EACH(n, 5) add(row, groups[board.squares[five][n]], 1, WIDTH);
        add(row + WIDTH, groups[SQUARES + board.line[five]], 1, WIDTH);
    }
}
