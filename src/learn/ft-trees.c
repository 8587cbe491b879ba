/* The rows are sorted by each input once. A node is the same stretch of all those lists, and splitting it keeps their
 * order, so nothing is sorted again. */
#include "learn/ft-trees.h"

#include "base/ft-rng.h"

#include <gsl/gsl_sort.h>

#define TREES_PER_CHUNK 10

/* Splits this close in merit are tied, and the input that was drawn first wins. */
#define TIE 1e-12

/* An input that is constant in a node is left behind for all its branches, if its number fits in a node's mask. */
#define MASK_BITS 64

G_STATIC_ASSERT (FT_REGRESSOR_MAX_OUTPUTS == 2);

typedef struct
{
  guint32 row;
  guint32 rank; /* Equal inputs have equal ranks. */
} Entry;

typedef struct
{
  double weight;
  double sums[FT_REGRESSOR_MAX_OUTPUTS];
} Mass;

typedef struct
{
  size_t begin; /* In the lists. */
  size_t end;
  size_t first_query;
  size_t end_query;
  guint64 constant_inputs;
  Mass mass;
} Node;

typedef struct
{
  size_t input;
  size_t middle; /* Where the upper branch begins in that input's list. */
  double merit;
  Mass lower;
} Split;

typedef struct
{
  const FtExamples *known;
  const FtExamples *asked;
  size_t n_trees;
  guint64 seed;
  Entry *sorted; /* A list for each input. */
  double *sums;  /* Of the answers, for each chunk. */
} Forest;

typedef struct
{
  const Forest *forest;
  guint64 seed;
  Mass *masses; /* For each row. */
  Entry *lists;
  Entry *spare;
  guint8 *is_upper;
  size_t *inputs; /* Those that vary in the present node. */
  size_t n_inputs;
  guint32 *queries;
  Node *stack;
} Tree;

static inline void
add_mass (Mass *self, const Mass *other, double times)
{
  self->weight += times * other->weight;
  self->sums[0] += times * other->sums[0];
  self->sums[1] += times * other->sums[1];
}

static inline Entry *
get_list (const Tree *self, size_t input)
{
  return self->lists + input * (self->forest->known->n_rows + 1);
}

/* Lists the inputs that vary in @node, in an order drawn for that node alone. */
static void
draw_inputs (Tree *self, Node *node)
{
  FtRng rng = ft_rng_for_index (self->seed, (guint64) node->begin << 32 | node->end);

  self->n_inputs = 0;
  for (size_t input = 0; input < self->forest->known->n_inputs; input++)
    {
      const guint64 bit = input < MASK_BITS ? (guint64) 1 << input : 0;
      const Entry *list = get_list (self, input);

      if ((node->constant_inputs & bit) != 0 || (bit != 0 && list[node->begin].rank == list[node->end - 1].rank))
        {
          node->constant_inputs |= bit;
          continue;
        }

      const size_t place = self->n_inputs > 0 ? ft_rng_below (&rng, self->n_inputs + 1) : 0;

      self->inputs[self->n_inputs++] = self->inputs[place];
      self->inputs[place] = input;
    }
}

/* The merit of a split is the fall in squared error, over the node's weight. */
static void
try_input (const Tree *self, const Node *node, size_t input, Split *best)
{
  const Entry *list = get_list (self, input);
  const double weight = node->mass.weight;
  const double means[] = { node->mass.sums[0] / weight, node->mass.sums[1] / weight };
  double to_beat = best->merit * (1.0 + TIE);
  Mass lower = { 0 };

  for (size_t i = node->begin + 1; i < node->end; i++)
    {
      add_mass (&lower, &self->masses[list[i - 1].row], 1.0);
      if (list[i].rank == list[i - 1].rank)
        continue;

      const double first = lower.sums[0] - lower.weight * means[0];
      const double second = lower.sums[1] - lower.weight * means[1];
      const double squares = first * first + second * second;
      const double balance = lower.weight * (weight - lower.weight);

      if (squares > to_beat * balance)
        {
          to_beat = squares / balance;
          *best = (Split){ input, i, to_beat, lower };
        }
    }
}

static void
divide_lists (Tree *self, const Node *node, const Split *split)
{
  const Entry *chosen = get_list (self, split->input);

  for (size_t i = node->begin; self->n_inputs > 1 && i < node->end; i++)
    self->is_upper[chosen[i].row] = i >= split->middle;
  for (size_t j = 0; j < self->n_inputs; j++)
    if (self->inputs[j] != split->input)
      {
        Entry *list = get_list (self, self->inputs[j]);
        Entry *lower = list + node->begin;
        Entry *upper = self->spare;

        /* Writing to both sides is quicker than a branch that cannot be foreseen. */
        for (size_t i = node->begin; i < node->end; i++)
          {
            const Entry entry = list[i];
            const size_t is_upper = self->is_upper[entry.row];

            *lower = *upper = entry;
            lower += 1 - is_upper;
            upper += is_upper;
          }
        memcpy (lower, self->spare, (node->end - split->middle) * sizeof *lower);
      }
}

/* Returns where the queries of the upper branch begin. */
static size_t
divide_queries (Tree *self, const Node *node, const Split *split)
{
  const size_t n_inputs = self->forest->known->n_inputs;
  const double *known = self->forest->known->inputs + split->input;
  const double *asked = self->forest->asked->inputs + split->input;
  const Entry *list = get_list (self, split->input);
  const double threshold =
      (known[list[split->middle - 1].row * n_inputs] + known[list[split->middle].row * n_inputs]) / 2.0;
  size_t middle = node->first_query;

  for (size_t i = middle; i < node->end_query; i++)
    {
      const guint32 query = self->queries[i];

      self->queries[i] = self->queries[middle];
      self->queries[middle] = query;
      middle += asked[query * n_inputs] <= threshold;
    }
  return middle;
}

static gboolean
is_pure (const Tree *self, const Node *node)
{
  const FtExamples *known = self->forest->known;
  const Entry *list = get_list (self, self->inputs[0]);
  const double *first = known->outputs + list[node->begin].row * known->n_outputs;

  for (size_t i = node->begin + 1; i < node->end; i++)
    for (size_t output = 0; output < known->n_outputs; output++)
      if (known->outputs[list[i].row * known->n_outputs + output] != first[output])
        return FALSE;
  return TRUE;
}

/* Draws the tree's rows, and returns the node that has them all. */
static Node
plant (Tree *self, size_t index)
{
  const Forest *forest = self->forest;
  const FtExamples *known = forest->known;
  FtRng rng = ft_rng_for_index (forest->seed, index);
  Node root = { .end_query = forest->asked->n_rows };

  memset (self->masses, 0, known->n_rows * sizeof *self->masses);
  for (size_t i = 0; i < known->n_rows; i++)
    self->masses[forest->n_trees > 1 ? ft_rng_below (&rng, known->n_rows) : i].weight++;
  for (size_t row = 0; row < known->n_rows; row++)
    {
      for (size_t output = 0; output < known->n_outputs; output++)
        self->masses[row].sums[output] = self->masses[row].weight * known->outputs[row * known->n_outputs + output];
      add_mass (&root.mass, &self->masses[row], 1.0);
    }
  for (size_t input = 0; input < known->n_inputs; input++)
    {
      const Entry *sorted = forest->sorted + input * known->n_rows;
      Entry *list = get_list (self, input);

      root.end = 0;
      for (size_t i = 0; i < known->n_rows; i++)
        {
          list[root.end] = sorted[i];
          root.end += self->masses[sorted[i].row].weight > 0.0;
        }
    }
  for (size_t i = 0; i < root.end_query; i++)
    self->queries[i] = (guint32) i;
  self->seed = ft_rng_below (&rng, G_MAXUINT32);
  return root;
}

static void
add_answers (Tree *self, size_t index, double *sums)
{
  const size_t n_outputs = self->forest->known->n_outputs;

  self->stack[0] = plant (self, index);
  for (size_t depth = 1; depth > 0;)
    {
      Node node = self->stack[--depth];
      Split split = { .input = FT_NONE, .merit = -1.0 };

      draw_inputs (self, &node);
      if (self->n_inputs > 0 && !is_pure (self, &node))
        for (size_t i = 0; i < self->n_inputs; i++)
          try_input (self, &node, self->inputs[i], &split);
      if (split.input == FT_NONE)
        {
          for (size_t i = node.first_query; i < node.end_query; i++)
            for (size_t output = 0; output < n_outputs; output++)
              sums[self->queries[i] * n_outputs + output] += node.mass.sums[output] / node.mass.weight;
          continue;
        }

      const size_t middle = divide_queries (self, &node, &split);

      divide_lists (self, &node, &split);
      add_mass (&node.mass, &split.lower, -1.0);
      if (middle < node.end_query)
        self->stack[depth++] =
            (Node){ split.middle, node.end, middle, node.end_query, node.constant_inputs, node.mass };
      if (middle > node.first_query)
        self->stack[depth++] =
            (Node){ node.begin, split.middle, node.first_query, middle, node.constant_inputs, split.lower };
    }
}

static gboolean
grow_chunk (gpointer job, size_t index, size_t worker, GError **error)
{
  const Forest *forest = job;
  const size_t n_rows = forest->known->n_rows;
  const size_t n_asked = forest->asked->n_rows;
  g_autofree Mass *masses = g_new (Mass, n_rows);
  g_autofree Entry *lists = g_new0 (Entry, (n_rows + 1) * forest->known->n_inputs);
  g_autofree Entry *spare = g_new (Entry, n_rows + 1);
  g_autofree guint8 *is_upper = g_new0 (guint8, n_rows);
  g_autofree size_t *inputs = g_new0 (size_t, forest->known->n_inputs);
  g_autofree guint32 *queries = g_new (guint32, n_asked);
  /* Every node that waits has a query of its own. */
  g_autofree Node *stack = g_new (Node, n_asked + 1);
  Tree tree = { forest, 0, masses, lists, spare, is_upper, inputs, 0, queries, stack };

  for (size_t i = index * TREES_PER_CHUNK; i < MIN ((index + 1) * TREES_PER_CHUNK, forest->n_trees); i++)
    add_answers (&tree, i, forest->sums + index * n_asked * forest->known->n_outputs);
  return TRUE;
}

static Entry *
dup_sorted (const FtExamples *known)
{
  Entry *sorted = g_new (Entry, known->n_rows * known->n_inputs);
  g_autofree size_t *order = g_new (size_t, known->n_rows);

  for (size_t input = 0; input < known->n_inputs; input++)
    {
      const double *values = known->inputs + input;
      guint32 rank = 0;

      gsl_sort_index (order, values, known->n_inputs, known->n_rows);
      for (size_t i = 0; i < known->n_rows; i++)
        {
          rank += i > 0 && values[order[i] * known->n_inputs] != values[order[i - 1] * known->n_inputs];
          sorted[input * known->n_rows + i] = (Entry){ (guint32) order[i], rank };
        }
    }
  return sorted;
}

gboolean
ft_trees_predict (size_t n_trees, const FtExamples *known, const FtExamples *asked, guint64 seed, const FtRun *run,
                  GError **error)
{
  const size_t n_chunks = ft_count_chunks (n_trees, TREES_PER_CHUNK);
  const size_t n_answers = asked->n_rows * known->n_outputs;
  g_autofree Entry *sorted = dup_sorted (known);
  g_autofree double *sums = g_new0 (double, n_chunks *n_answers + 1);

  if (!ft_run_chunks (run, n_chunks, grow_chunk, &(Forest){ known, asked, n_trees, seed, sorted, sums }, error))
    return FALSE;
  for (size_t i = 0; i < n_answers; i++)
    {
      for (size_t chunk = 1; chunk < n_chunks; chunk++)
        sums[i] += sums[chunk * n_answers + i];
      asked->outputs[i] = sums[i] / (double) n_trees;
    }
  return TRUE;
}
