/* ft-escher-map.h: the geometry of an Escher pathway map, in its own units, with y downwards.
 * A project keeps it as tables, in the attachment FT_ESCHER_ATTACHMENT. */
#pragma once

#include "base/ft-table-set.h"

#define FT_ESCHER_ATTACHMENT "escher-map"

typedef struct
{
  double x;
  double y;
} FtEscherPoint;

/* A metabolite's dot, the middle of a reaction, or a caption. */
typedef struct
{
  const char *id; /* A caption's text. */
  const char *name;
  FtEscherPoint place;
  FtEscherPoint label; /* The start of its label's baseline. */
  gboolean is_primary;
} FtEscherItem;

/* A cubic Bézier curve. One that touches a metabolite ends there. */
typedef struct
{
  size_t reaction;
  size_t metabolite; /* Or FT_NONE. */
  gboolean is_product;
  FtEscherPoint points[4];
} FtEscherCurve;

typedef enum
{
  FT_ESCHER_METABOLITES,
  FT_ESCHER_REACTIONS,
  FT_ESCHER_CAPTIONS,
  FT_N_ESCHER_KINDS,
} FtEscherKind;

/* Borrows its text. All zero is an empty map. */
typedef struct
{
  FtEscherItem *items[FT_N_ESCHER_KINDS];
  size_t n_items[FT_N_ESCHER_KINDS];
  FtEscherCurve *curves;
  size_t n_curves;
} FtEscherMap;

void ft_escher_map_clear (FtEscherMap *self);

FtTableSet *ft_escher_map_pack (const FtEscherMap *self);

/* Fails if @tables, which may come from a project file, are not a map. Clear @map either way. */
gboolean ft_escher_map_unpack (const FtTableSet *tables, FtEscherMap *map, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FtEscherMap, ft_escher_map_clear)
