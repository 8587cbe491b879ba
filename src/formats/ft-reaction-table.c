#include "formats/ft-reaction-table.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "formats/ft-header.h"
#include "formats/ft-model-companions.h"
#include "model/ft-equation.h"

#define ID_HEADINGS "rxnid reactionid fluxid id rxn reaction name"
#define EQUATION_HEADINGS "rxneqn equation equations reactionequation eqn formula"
#define SUBSTRATE_HEADINGS "reactantidsatom substrateidsatom reactants substrates"
#define PRODUCT_HEADINGS "productidsatom products"

/* "R1: A -> B" or "R1 A -> B", but not "2 A -> B". */
#define LABEL_PATTERN "^([^\\s():]+)\\s*:\\s*|^([A-Za-z][^\\s()+]*)\\s+(?=\\w)"

/* Columns are FT_NONE where absent. */
typedef struct
{
  size_t first_row;
  size_t id, equation, substrates, products, reversibility, lower, upper;
} Layout;

static gboolean
is_comment (const FtGrid *grid, size_t row)
{
  const char *text = ft_grid_get_row (grid, row).cells->text;

  return text[0] == '#' || text[0] == '%';
}

static size_t
find_arrow (const FtGrid *grid, size_t row)
{
  const FtGridRow filled = ft_grid_get_row (grid, row);

  for (size_t i = 0; !is_comment (grid, row) && i < filled.n_cells; i++)
    if (ft_equation_split (filled.cells[i].text, NULL, NULL, NULL, NULL))
      return filled.cells[i].column;
  return FT_NONE;
}

static Layout
read_header (const FtGrid *grid, size_t row)
{
  Layout layout = { .first_row = row + 1,
                    .id = ft_grid_find_heading (grid, row, ID_HEADINGS),
                    .equation = ft_grid_find_heading (grid, row, EQUATION_HEADINGS),
                    .substrates = ft_grid_find_heading (grid, row, SUBSTRATE_HEADINGS),
                    .products = ft_grid_find_heading (grid, row, PRODUCT_HEADINGS),
                    .reversibility = ft_grid_find_heading (grid, row, "reversibility reversible"),
                    .lower = ft_grid_find_quantity (grid, row, "lb lower lowerbound min"),
                    .upper = ft_grid_find_quantity (grid, row, "ub upper upperbound max") };

  if (layout.equation == FT_NONE && layout.substrates == FT_NONE && row + 1 < ft_grid_get_n_rows (grid) &&
      layout.id != FT_NONE)
    layout.equation = find_arrow (grid, row + 1);
  if (layout.id == layout.equation)
    layout.id = layout.equation != FT_NONE && layout.equation > 0 ? layout.equation - 1 : FT_NONE;
  return layout;
}

/* A header wins, since a title above it may have an arrow. */
static gboolean
find_layout (const FtGrid *grid, Layout *layout)
{
  const size_t n_rows = MIN (ft_grid_get_n_rows (grid), FT_HEADER_MAX_ROWS);

  for (size_t row = 0; row < n_rows; row++)
    {
      *layout = read_header (grid, row);
      if (find_arrow (grid, row) == FT_NONE &&
          (layout->equation != FT_NONE || (layout->substrates != FT_NONE && layout->products != FT_NONE)))
        return TRUE;
    }
  for (size_t row = 0; row < n_rows; row++)
    {
      const size_t column = find_arrow (grid, row);

      *layout = (Layout){ row, column > 0 ? column - 1 : FT_NONE, column, FT_NONE, FT_NONE, FT_NONE, FT_NONE, FT_NONE };
      if (column != FT_NONE)
        return TRUE;
    }
  return FALSE;
}

gboolean
ft_reaction_table_matches (const FtGrid *grid)
{
  Layout layout;

  return find_layout (grid, &layout);
}

static gboolean
add_reaction (FtDraft *draft, const char *name, const char *substrates, const char *products, gboolean is_reversible,
              GError **error)
{
  return ft_draft_begin_reaction (draft, *name != '\0' ? name : NULL, is_reversible, error) &&
         ft_draft_add_side (draft, substrates, FALSE, error) && ft_draft_add_side (draft, products, TRUE, error) &&
         ft_draft_end_reaction (draft, draft->model->n_reactions - 1, error);
}

static gboolean
add_equation (FtDraft *draft, const char *name, const char *equation, GError **error)
{
  g_autoptr (GRegex) pattern = g_regex_new (LABEL_PATTERN, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *label = NULL;
  g_autofree char *substrates = NULL;
  g_autofree char *products = NULL;
  gboolean is_reversible = FALSE;
  int start = 0;

  if (*name == '\0' && g_regex_match (pattern, equation, G_REGEX_MATCH_DEFAULT, &match))
    {
      label = g_match_info_fetch (match, g_match_info_get_match_count (match) - 1);
      g_match_info_fetch_pos (match, 0, NULL, &start);
    }
  return ft_equation_split (equation + start, &substrates, &products, &is_reversible, error) &&
         add_reaction (draft, label != NULL ? label : name, substrates, products, is_reversible, error);
}

static gboolean
add_sides (FtDraft *draft, const FtGrid *grid, size_t row, const Layout *layout, GError **error)
{
  g_autofree char *flag = g_ascii_strdown (ft_grid_get_text (grid, row, layout->reversibility), -1);
  const double number = ft_grid_get_cell (grid, row, layout->reversibility)->number;
  const gboolean is_reversible = number == 1.0 || g_strv_contains ((const char *[]){ "true", "yes", NULL }, flag);

  if (!is_reversible && number != 0.0 && !g_strv_contains ((const char *[]){ "false", "no", NULL }, flag))
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("The reversibility must be 0 or 1, not “%s”."), flag);
  return add_reaction (draft, ft_grid_get_text (grid, row, layout->id),
                       ft_grid_get_text (grid, row, layout->substrates), ft_grid_get_text (grid, row, layout->products),
                       is_reversible, error);
}

static gboolean
read_row (FtDraft *draft, const FtGrid *grid, size_t row, const Layout *layout, GError **error)
{
  const gboolean is_added = layout->equation != FT_NONE
                                ? add_equation (draft, ft_grid_get_text (grid, row, layout->id),
                                                ft_grid_get_text (grid, row, layout->equation), error)
                                : add_sides (draft, grid, row, layout, error);

  if (!is_added)
    return ft_grid_blame_row (grid, row, error);
  return ft_grid_read_range (grid, row, layout->lower, layout->upper,
                             &ft_draft_get_statement (draft, FT_STATED_NET, draft->model->n_reactions - 1)->range,
                             error);
}

gboolean
ft_reaction_table_read (FtDraft *draft, const FtGrid *grid, const char *path, GError **error)
{
  g_autoptr (GPtrArray) skipped = g_ptr_array_new_with_free_func (g_free);
  Layout layout = { 0 };

  find_layout (grid, &layout);
  for (size_t row = 0; row < ft_grid_get_n_rows (grid); row++)
    {
      const gboolean is_blank = *ft_grid_get_text (grid, row, layout.equation) == '\0' &&
                                *ft_grid_get_text (grid, row, layout.substrates) == '\0' &&
                                *ft_grid_get_text (grid, row, layout.products) == '\0';

      if (is_comment (grid, row) || (row + 1 == layout.first_row && read_header (grid, row).id != FT_NONE))
        continue;
      if (is_blank && find_arrow (grid, row) != FT_NONE && row >= layout.first_row)
        return ft_grid_fail (grid, row, FT_NONE, error, _ ("This equation is not in the same column as the others."));
      if (row < layout.first_row || is_blank)
        g_ptr_array_add (skipped, g_strdup_printf ("%zu", ft_grid_get_row (grid, row).line));
      else if (!read_row (draft, grid, row, &layout, error))
        return FALSE;
    }
  if (draft->model->n_reactions == 0)
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("There are no reactions below the header."));
  ft_draft_note_names (draft, _ ("Rows without a reaction were skipped:"), skipped);
  return ft_draft_infer_boundary (draft, error) && ft_companions_read_all (draft, path, error);
}
