/* ft-wells.h: growth curves, well by well. Confluence is a fraction.
 *
 * They are kept as a table with a row for each reading, a well's rows together and in order of time:
 *   well, line, drug (text); glucose (mM), dose, hours, live, dead
 * Glucose is empty in all rows or none. An untreated well has the dose 0 and no drug. */
#pragma once

#include "base/ft-table.h"

#define FT_MAX_WELLS 5000
#define FT_MAX_READINGS 1000000
#define FT_MAX_GROWTH_HOURS 2400
#define FT_MAX_GLUCOSE 1000
#define FT_MAX_DOSE 1e9

/* Noise and the subtraction of a background can take a reading a little past 0 or 1. */
#define FT_LEAST_CONFLUENCE (-0.1)
#define FT_MOST_CONFLUENCE 1.5

#define FT_HOURS_PER_DAY 24.0

typedef enum
{
  FT_LIVE,
  FT_DEAD,
  FT_N_CHANNELS,
} FtChannel;

/* The confluence in each channel; NAN where it was not measured. */
typedef struct
{
  double of[FT_N_CHANNELS];
} FtCover;

typedef struct
{
  const char *drug; /* "" if it has no name. */
  double dose;
} FtTreatment;

typedef struct
{
  const char *name;
  const char *line; /* The cell line, or "". */
  FtTreatment treatment;
  double glucose;   /* Or NAN. */
  size_t condition; /* Shared by the wells that agree in all of the above but the name. */
  size_t n_readings;
  const double *hours;
  const FtCover *readings;
  FtCover start; /* The first reading of each channel, not below 0; 0 if it has none. */
} FtWell;

/* Some wells, borrowed. */
typedef struct
{
  const FtWell *items;
  size_t n;
} FtWellList;

/* Counted and read-only. */
typedef struct
{
  FtWellList list;
  size_t n_conditions; /* They are numbered in order of line, drug, dose and glucose. */
  FtTable *table;
  double *hours;
  FtCover *readings;
} FtWells;

/* With the columns above and no rows. */
FtTable *ft_readings_table_new (void);
void ft_readings_table_append (FtTable *table, const FtWell *well);

/* Reads the wells of @line, or all if that is "". Fails if there are none, or @table breaks a rule or a limit. */
FtWells *ft_wells_new (FtTable *table, const char *line, GError **error);
FtWells *ft_wells_ref (FtWells *self);
void ft_wells_unref (FtWells *self);

/* Whether the untreated wells have more than one level of glucose. */
gboolean ft_wells_have_glucose_series (FtWellList wells);
gboolean ft_wells_have_dead (FtWellList wells);
gboolean ft_well_has_dead (const FtWell *self);
size_t ft_wells_count_readings (FtWellList wells);

/* The index of the first reading of @channel, or FT_NONE. */
size_t ft_well_find_first (const FtWell *self, size_t channel);

/* The hours of the last reading. */
double ft_wells_get_duration (FtWellList wells);

/* Returns the first well of each condition. */
const FtWell **ft_wells_dup_examples (const FtWells *self);

/* Returns an array of FtWell. */
GArray *ft_wells_dup_condition (FtWellList self, size_t condition);

static inline FtWellList
ft_well_list_from_array (const GArray *wells)
{
  return (FtWellList){ (const FtWell *) (gconstpointer) wells->data, wells->len };
}

int ft_treatment_compare (const FtTreatment *a, const FtTreatment *b);

/* For a parameter's name, such as "PC9 Erlotinib 0.012" or "untreated": the same in every language. */
char *ft_well_dup_condition_id (const FtWell *self);

/* For people, such as "2 mM, dose 10". */
char *ft_well_dup_condition_label (const FtWell *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtWells, ft_wells_unref)
