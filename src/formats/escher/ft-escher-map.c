#include "formats/escher/ft-escher-map.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "model/ft-drawing.h"

#include <math.h>

#define N_ITEM_TEXTS 2
#define N_ITEM_NUMBERS 5
#define N_CURVE_NUMBERS 11

static const char *const table_names[FT_N_ESCHER_KINDS] = { "metabolites", "reactions", "captions" };

void
ft_escher_map_clear (FtEscherMap *self)
{
  for (size_t kind = 0; kind < FT_N_ESCHER_KINDS; kind++)
    g_free (self->items[kind]);
  g_free (self->curves);
}

static void
append_point (FtTable *table, FtEscherPoint point)
{
  ft_table_append_number (table, point.x);
  ft_table_append_number (table, point.y);
}

static FtTable *
pack_items (const FtEscherItem *items, size_t n_items)
{
  FtTable *table = ft_table_new ();

  ft_table_add_columns (table, FT_COLUMN_TEXT, "id", "name", NULL);
  ft_table_add_columns (table, FT_COLUMN_NUMBER, "x", "y", "label_x", "label_y", "is_primary", NULL);
  for (size_t i = 0; i < n_items; i++)
    {
      ft_table_append_text (table, items[i].id);
      ft_table_append_text (table, items[i].name);
      append_point (table, items[i].place);
      append_point (table, items[i].label);
      ft_table_append_number (table, items[i].is_primary);
    }
  return table;
}

FtTableSet *
ft_escher_map_pack (const FtEscherMap *self)
{
  FtTableSet *tables = ft_table_set_new ();
  FtTable *curves = ft_table_new ();

  for (size_t kind = 0; kind < FT_N_ESCHER_KINDS; kind++)
    ft_table_set_take_table (tables, table_names[kind], pack_items (self->items[kind], self->n_items[kind]));
  ft_table_add_columns (curves, FT_COLUMN_NUMBER, "reaction", "metabolite", "is_product", "x0", "y0", "x1", "y1", "x2",
                        "y2", "x3", "y3", NULL);
  for (size_t i = 0; i < self->n_curves; i++)
    {
      const FtEscherCurve *curve = &self->curves[i];

      ft_table_append_number (curves, (double) curve->reaction);
      ft_table_append_number (curves, curve->metabolite != FT_NONE ? (double) curve->metabolite : -1.0);
      ft_table_append_number (curves, curve->is_product);
      for (size_t j = 0; j < G_N_ELEMENTS (curve->points); j++)
        append_point (curves, curve->points[j]);
    }
  ft_table_set_take_table (tables, "curves", curves);
  return tables;
}

static gboolean
is_sound (const FtTable *table, size_t n_texts, size_t n_numbers)
{
  if (table == NULL || ft_table_get_n_columns (table) != n_texts + n_numbers)
    return FALSE;
  for (size_t column = 0; column < n_texts + n_numbers; column++)
    {
      if (ft_table_get_column_type (table, column) != (column < n_texts ? FT_COLUMN_TEXT : FT_COLUMN_NUMBER))
        return FALSE;
      for (size_t row = 0; row < ft_table_get_n_rows (table); row++)
        if (column < n_texts ? !g_utf8_validate (ft_table_get_text (table, row, column), -1, NULL)
                             : !(fabs (ft_table_get_number (table, row, column)) <= FT_MAX_PLACE))
          return FALSE;
    }
  return TRUE;
}

static FtEscherPoint
get_point (const FtTable *table, size_t row, size_t column)
{
  return (FtEscherPoint){ ft_table_get_number (table, row, column), ft_table_get_number (table, row, column + 1) };
}

static gboolean
unpack_items (const FtTable *table, FtEscherKind kind, FtEscherMap *map)
{
  if (!is_sound (table, N_ITEM_TEXTS, N_ITEM_NUMBERS))
    return FALSE;
  map->n_items[kind] = ft_table_get_n_rows (table);
  map->items[kind] = g_new (FtEscherItem, map->n_items[kind]);
  for (size_t row = 0; row < map->n_items[kind]; row++)
    map->items[kind][row] =
        (FtEscherItem){ ft_table_get_text (table, row, 0), ft_table_get_text (table, row, 1), get_point (table, row, 2),
                        get_point (table, row, 4), ft_table_get_number (table, row, 6) != 0 };
  return TRUE;
}

static gboolean
unpack_curves (const FtTable *table, FtEscherMap *map)
{
  if (!is_sound (table, 0, N_CURVE_NUMBERS))
    return FALSE;
  map->n_curves = ft_table_get_n_rows (table);
  map->curves = g_new (FtEscherCurve, map->n_curves);
  for (size_t row = 0; row < map->n_curves; row++)
    {
      const double reaction = ft_table_get_number (table, row, 0);
      const double metabolite = ft_table_get_number (table, row, 1);

      if (reaction < 0 || reaction >= (double) map->n_items[FT_ESCHER_REACTIONS] ||
          metabolite >= (double) map->n_items[FT_ESCHER_METABOLITES])
        return FALSE;
      map->curves[row] = (FtEscherCurve){ (size_t) reaction,
                                          metabolite >= 0 ? (size_t) metabolite : FT_NONE,
                                          ft_table_get_number (table, row, 2) != 0,
                                          { get_point (table, row, 3), get_point (table, row, 5),
                                            get_point (table, row, 7), get_point (table, row, 9) } };
    }
  return TRUE;
}

gboolean
ft_escher_map_unpack (const FtTableSet *tables, FtEscherMap *map, GError **error)
{
  gboolean is_whole = TRUE;

  for (FtEscherKind kind = 0; is_whole && kind < FT_N_ESCHER_KINDS; kind++)
    is_whole = unpack_items (ft_table_set_get_table (tables, table_names[kind]), kind, map);
  return (is_whole && unpack_curves (ft_table_set_get_table (tables, "curves"), map)) ||
         ft_fail (error, FT_ERROR_INVALID_DATA, _ ("The project’s Escher map is damaged. Import it again."));
}
