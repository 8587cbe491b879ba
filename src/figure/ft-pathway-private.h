/* ft-pathway-private.h: a pathway figure is made in steps: its values, then its shapes. Painting only reads them. */
#pragma once

#include "figure/ft-figure-private.h"
#include "figure/ft-pathway.h"
#include "figure/ft-route.h"
#include "twin/ft-prediction.h"

/* Font sizes, in the drawing's units. */
#define FT_PATHWAY_EM 13.0
#define FT_PATHWAY_SMALL 11.0

/* Those of an imported map, which has the proportions that Escher gives it. */
#define FT_MAP_REACTION_FONT 15.0
#define FT_MAP_CAPTION_FONT 28.0

/* In an overview, which has only names and values, so that they can be this large. */
#define FT_OVERVIEW_FONT 21.0
#define FT_OVERVIEW_ZOOM 0.3 /* One at which it is shown. */

#define FT_THIN_ARROW 1.6
#define FT_TAG_LINES 3

typedef struct
{
  FtRect box;
  char *text; /* NULL when there is none. */
} FtTag;

/* The side labels among a reaction's substrates, or among its products. */
typedef struct
{
  FtTag tag;
  gboolean has_hook; /* Unless the tag is at a loose end. */
  FtLeg hook;
} FtSideLabel;

typedef struct
{
  double width;
  FtColour colour; /* Transparent for the theme's grey. */
  FtVerdict verdict;
  gboolean heads[2]; /* At the substrates, and at the products. */
  gboolean is_result;
  FtTag value;
  char *interval; /* Under the value, or NULL. */
  char *detail;   /* For the tooltip, or NULL. */
  char *tooltip;  /* In place of the whole tooltip, or NULL. */
  size_t n_inner; /* How many of the route's first legs only lead to others, and so have no head. */

  FtRoute route;
  FtSideLabel sides[2]; /* Substrates, then products. */
  FtRect extent;
} FtArrow;

struct _FtPathway
{
  FtFigure parent;
  FtModel *model;
  char *refusal; /* Why nothing is drawn, or NULL. */
  gboolean is_out_of_date;

  FtMid *mids;    /* For each metabolite; with no masses if it has no bars. */
  double tallest; /* The fraction that fills a card. */

  FtRect *cards; /* For each metabolite; empty if it has none. */
  FtArrow *arrows;
  FtRect *regions; /* For each compartment; empty if it has no cards. */
  FtRect extent;
  gboolean hides_regions;
  gboolean has_overview; /* It stands in when the labels would be too small to read. */

  /* On an imported map, a metabolite is a dot with its name beside it, and labels hang from the left of their boxes. */
  gboolean is_imported;
  FtTag *names; /* For each metabolite. */
  FtTag *captions;
  size_t n_captions;
};

/* Takes @model. With @scales_text, the title and key shrink with the drawing. */
FtPathway *ft_pathway_alloc (FtModel *model, gboolean scales_text);

/* For a label: three figures, or all of a whole number. */
char *ft_pathway_dup_number (double number);

/* Each adds to the key and the data. The first sets the title. */
void ft_pathway_set_arrow_values (FtPathway *self, const FtPathwayContent *content);
void ft_pathway_set_mids (FtPathway *self, const FtSample *sample);

/* Adds a row to the data. */
typedef struct
{
  const char *id;
  const char *name;
  const char *quantity;
  const char *sample;
  const char *unit;
  const char *verdict;
  double value;
  FtRange range;
} FtPathwayRow;

void ft_pathway_add_row (FtPathway *self, const FtPathwayRow *row);

void ft_pathway_set_shapes (FtPathway *self);

/* Draws in the drawing's units, with the painter's em at FT_PATHWAY_EM. Only the marks and zoom of @view are read. */
void ft_pathway_paint (const FtPathway *self, FtPainter *painter, const FtPathwayView *view);
void ft_pathway_paint_card (const FtPathway *self, FtPainter *painter, size_t metabolite, double opacity,
                            gboolean has_text);

void ft_trace_rounded (FtPainter *painter, FtRect rect, double radius);
