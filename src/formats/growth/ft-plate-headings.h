/* ft-plate-headings.h: what the headings in a table of growth curves or a plate map stand for. */
#pragma once

#include "formats/ft-grid.h"

/* Instruments write long preambles. */
#define FT_PLATE_MAX_TITLE_ROWS 200

typedef enum
{
  FT_PLATE_WELL,
  FT_PLATE_PLATE,
  FT_PLATE_REPLICATE,
  FT_PLATE_SEEDING,
  FT_PLATE_LINE,
  FT_PLATE_DRUG,
  FT_PLATE_GLUCOSE,
  FT_PLATE_DOSE,
  FT_PLATE_DOSE_UNIT,
  FT_PLATE_HOURS,
  FT_PLATE_DAYS,
  FT_PLATE_MINUTES,
  FT_PLATE_SECONDS,
  FT_PLATE_TIME, /* With no unit. */
  FT_PLATE_LIVE,
  FT_PLATE_CONFLUENCE, /* Stands in for live cells. */
  FT_PLATE_DEAD,
  FT_N_PLATE_ROLES,
} FtPlateRole;

typedef struct
{
  size_t row;
  gboolean has_units;               /* In the next row. */
  size_t columns[FT_N_PLATE_ROLES]; /* FT_NONE for a role that is absent. */
  FtPlateRole clock;                /* The role that gives the time, or FT_N_PLATE_ROLES. */
  size_t n_wells;                   /* Headings that name a well. */
} FtPlateHeader;

/* FT_N_PLATE_ROLES for none. */
FtPlateRole ft_plate_role_for_heading (const char *heading);

/* What @row would say as a header. A unit below a heading counts as one within it. */
FtPlateHeader ft_plate_header_read (const FtGrid *grid, size_t row);

static inline size_t
ft_plate_header_get_first_row (const FtPlateHeader *header)
{
  return header->row + (header->has_units ? 2 : 1);
}

/* The heading of @column, with the unit below it. */
char *ft_plate_header_dup_heading (const FtGrid *grid, const FtPlateHeader *header, size_t column);

/* "glucose (mM)", or just @heading if @unit adds nothing to it. */
char *ft_plate_join_unit (const char *heading, const char *unit);

/* Fails, naming the cell, if @heading is of glucose in a unit other than mM. */
gboolean ft_plate_check_glucose_unit (const FtGrid *grid, size_t row, size_t column, const char *heading,
                                      GError **error);

/* Fails if the header would be that of curves, but for the unit of its times. */
gboolean ft_plate_header_check_clock (const FtGrid *grid, const FtPlateHeader *header, GError **error);

/* Fails on two columns for one role, and on glucose in a unit other than mM. */
gboolean ft_plate_header_check (const FtGrid *grid, const FtPlateHeader *header, GError **error);

/* Whether it heads growth curves, and could not be that of isotope samples taken over time. */
gboolean ft_plate_header_is_unmistakable (const FtGrid *grid, const FtPlateHeader *header);

/* The well that a heading such as "B07", "B7 (dead)" or "HeLa (B7)" names, as "B7"; NULL if it names none. */
char *ft_plate_dup_well_in_heading (const char *heading);

/* "B7" for "b07"; any other @name as it is. */
char *ft_plate_dup_well_name (const char *name);

/* FT_PLATE_LIVE or FT_PLATE_DEAD if @text speaks of just that one, and otherwise FT_N_PLATE_ROLES. */
FtPlateRole ft_plate_find_channel (const char *text);

/* Whether @text is just a unit of concentration, such as "[g/L]". */
gboolean ft_plate_is_amount_unit (const char *text);

/* Whether @title is such as IncuCyte's "Metric: Red Object Count". */
gboolean ft_plate_says_other_metric (const char *title);

gboolean ft_plate_says_concentration (const char *text);
gboolean ft_plate_says_per_cent (const char *text);
