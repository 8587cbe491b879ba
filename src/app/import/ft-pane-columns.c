/* The column mapper: the top of a sheet, and which of its columns holds what. */
#include "app/import/ft-pane.h"
#include "app/session/ft-import-doubts.h"
#include "app/widgets/ft-choices.h"
#include "app/widgets/ft-parts.h"
#include "base/ft-i18n.h"

#define MAX_ROWS_SHOWN 50
#define MAX_COLUMNS_SHOWN 200

static const struct
{
  const char *caption;
  FtRole role;
  gboolean is_for_wide;
} roles[] = {
  { N_ ("Metabolite"), FT_ROLE_METABOLITE, TRUE },
  { N_ ("Mass (M+n)"), FT_ROLE_MASS, TRUE },
  { N_ ("Value"), FT_ROLE_MEAN, FALSE },
  { N_ ("Sample"), FT_ROLE_SAMPLE, FALSE },
  { N_ ("Run name"), FT_ROLE_RUN, FALSE },
  { N_ ("Patient"), FT_ROLE_PATIENT, FALSE },
  { N_ ("Tissue"), FT_ROLE_TISSUE, FALSE },
  { N_ ("Site"), FT_ROLE_SITE, FALSE },
  { N_ ("Replicate"), FT_ROLE_REPLICATE, FALSE },
  { N_ ("Group"), FT_ROLE_GROUP, FALSE },
  { N_ ("Minutes"), FT_ROLE_MINUTES, FALSE },
  { N_ ("Hours"), FT_ROLE_HOURS, FALSE },
  { N_ ("SD"), FT_ROLE_SD, FALSE },
  { N_ ("Replicates (n)"), FT_ROLE_N, FALSE },
  { N_ ("Formula"), FT_ROLE_FORMULA, TRUE },
  { N_ ("Derivative"), FT_ROLE_DERIVATIVE, TRUE },
  { N_ ("Peak group"), FT_ROLE_PEAK_GROUP, TRUE },
};

#define N_ROLES G_N_ELEMENTS (roles)

typedef struct
{
  FtPane pane;
  GtkWidget *advice;
  GtkDropDown *shape;
  GtkDropDown *header;
  GtkDropDown *first_run;
  GtkDropDown *choices[N_ROLES];

  /* The mapping being made, by position. It reaches the plan once it has all that it needs. */
  size_t sheet;
  const FtGrid *grid;
  size_t header_row;
  gboolean is_wide;
  size_t columns[FT_N_ROLES];
  size_t first_run_column;
} ColumnsPane;

static const char *
get_heading (const ColumnsPane *self, size_t column)
{
  return ft_grid_get_cell (self->grid, self->header_row, column)->text;
}

static size_t
count_columns (const ColumnsPane *self)
{
  const FtGridRow header = ft_grid_get_row (self->grid, self->header_row);

  return MIN (MAX_COLUMNS_SHOWN, header.cells[header.n_cells - 1].column + 1U);
}

static gboolean
is_in_use (const ColumnsPane *self, size_t role)
{
  return (!self->is_wide || roles[role].is_for_wide) && self->columns[roles[role].role] != FT_NONE;
}

static const char *
find_first_run (const FtImportReport *report, const FtSheetReport *sheet)
{
  for (size_t i = 0; i < report->n_runs; i++)
    if (report->runs[i].file == sheet->file)
      return report->runs[i].used.run;
  return "";
}

static void
start_from_report (ColumnsPane *self)
{
  const FtColumnMapping *mapping = &self->pane.review->plan->choices->columns;
  const FtSheetReport *sheet = &self->pane.report->sheets[self->pane.review->sheet];
  const gboolean is_mapped = ft_import_sheet_is_mapped (sheet, mapping);

  self->sheet = self->pane.review->sheet;
  self->grid = ft_grid_get_n_rows (sheet->grid) > 0 ? sheet->grid : NULL;
  self->header_row = sheet->header_row != FT_NONE ? sheet->header_row : 0;
  memcpy (self->columns, sheet->columns, sizeof self->columns);
  self->is_wide = is_mapped ? mapping->shape == FT_SHAPE_WIDE
                            : sheet->kind != FT_SHEET_UNKNOWN && sheet->columns[FT_ROLE_MEAN] == FT_NONE;
  self->first_run_column = FT_NONE;

  const char *first_run = is_mapped ? mapping->first_run : find_first_run (self->pane.report, sheet);

  for (size_t i = 0; self->grid != NULL && *first_run != '\0' && i < count_columns (self); i++)
    if (g_str_equal (get_heading (self, i), first_run))
      self->first_run_column = i;
}

static void
fill (gpointer owner, size_t row, const FtViewColumn *column, FtViewCell *cell)
{
  const ColumnsPane *self = owner;

  cell->text = g_strdup (ft_grid_get_cell (self->grid, self->header_row + 1 + row, column->item)->text);
  cell->shade = column->heading != NULL ? 0.15 : 0;
}

static const char *
get_caption (const ColumnsPane *self, size_t column)
{
  size_t first_run = 0;

  for (size_t i = 0; i < N_ROLES; i++)
    if (is_in_use (self, i))
      {
        if (self->columns[roles[i].role] == column)
          return _ (roles[i].caption);
        first_run = MAX (first_run, self->columns[roles[i].role] + 1);
      }
  if (self->first_run_column != FT_NONE)
    first_run = self->first_run_column;
  return self->is_wide && column >= first_run && first_run > 0 ? _ ("Runs") : NULL;
}

static size_t
tabulate (FtPane *pane)
{
  ColumnsPane *self = (ColumnsPane *) pane;

  if (pane->review->sheet >= pane->report->n_sheets)
    return 0;
  if (self->sheet != pane->review->sheet ||
      (!pane->review->is_building &&
       ft_import_sheet_is_mapped (&pane->report->sheets[self->sheet], &pane->review->plan->choices->columns)))
    start_from_report (self);
  if (self->grid == NULL)
    return 0;
  for (size_t i = 0; i < count_columns (self); i++)
    ft_table_view_add_column (
        pane->table,
        (FtViewColumn){ .heading = get_caption (self, i), .title = get_heading (self, i), .fill = fill, .item = i });
  return MIN (MAX_ROWS_SHOWN, ft_grid_get_n_rows (self->grid) - self->header_row - 1);
}

static gboolean
is_complete (const ColumnsPane *self)
{
  return self->columns[FT_ROLE_METABOLITE] != FT_NONE && self->columns[FT_ROLE_MASS] != FT_NONE &&
         (self->is_wide || self->columns[FT_ROLE_MEAN] != FT_NONE);
}

static void
apply_mapping (ColumnsPane *self)
{
  FtColumnMapping *mapping = &self->pane.review->plan->choices->columns;
  const FtShape shape = self->is_wide ? FT_SHAPE_WIDE : FT_SHAPE_LONG;

  mapping->shape = is_complete (self) ? shape : FT_SHAPE_NONE;
  mapping->first_run = g_intern_string (get_heading (self, self->is_wide ? self->first_run_column : FT_NONE));
  for (size_t i = 0; i < FT_N_ROLES; i++)
    mapping->headings[i] = g_intern_static_string ("");
  for (size_t i = 0; i < N_ROLES; i++)
    if (is_in_use (self, i))
      mapping->headings[roles[i].role] = g_intern_string (get_heading (self, self->columns[roles[i].role]));
  ft_review_rebuild (self->pane.review);
  ft_pane_refresh (&self->pane);
}

/* The first choice is no column, which wraps round to FT_NONE. */
static size_t
get_column (GtkDropDown *dropdown)
{
  return (size_t) gtk_drop_down_get_selected (dropdown) - 1;
}

static void
on_role_chosen (ColumnsPane *self, GParamSpec *property, GtkDropDown *dropdown)
{
  /* A column holds one thing, so any other role loses it. */
  for (size_t i = 0; i < N_ROLES; i++)
    if (self->choices[i] == dropdown)
      self->columns[roles[i].role] = get_column (dropdown);
    else if (self->columns[roles[i].role] == get_column (dropdown))
      self->columns[roles[i].role] = FT_NONE;
  apply_mapping (self);
}

static void
on_shape_chosen (ColumnsPane *self)
{
  self->is_wide = gtk_drop_down_get_selected (self->shape) == 1;
  self->header_row = gtk_drop_down_get_selected (self->header);
  self->first_run_column = get_column (self->first_run);
  apply_mapping (self);
}

static void
on_map (ColumnsPane *self)
{
  if (self->pane.outcome != NULL && self->sheet != self->pane.review->sheet)
    ft_pane_refresh (&self->pane);
}

static void
add_controls (FtPane *pane)
{
  ColumnsPane *self = (ColumnsPane *) pane;
  GtkBox *box = pane->controls;

  self->sheet = FT_NONE;
  self->advice = ft_label_new ("", "caption dim-label");
  gtk_box_append (box, self->advice);
  self->header = ft_pane_add_choice (box, "header", _ ("Headings are in"), G_CALLBACK (on_shape_chosen), self);
  self->shape = ft_pane_add_choice (box, "shape", _ ("Values are in"), G_CALLBACK (on_shape_chosen), self);
  for (size_t i = 0; i < N_ROLES; i++)
    {
      self->choices[i] = ft_pane_add_choice (box, ft_role_get_id (roles[i].role), _ (roles[i].caption),
                                             G_CALLBACK (on_role_chosen), self);
      if (roles[i].role == FT_ROLE_MASS)
        self->first_run = ft_pane_add_choice (box, "first-run", _ ("First run"), G_CALLBACK (on_shape_chosen), self);
    }
  ft_pane_compact (box);
  g_signal_connect_swapped (pane->table, "map", G_CALLBACK (on_map), self);
}

static void
show_headings (ColumnsPane *self, GtkDropDown *dropdown, const char *none, size_t column, gboolean is_visible)
{
  g_autoptr (GStrvBuilder) headings = g_strv_builder_new ();

  g_strv_builder_add (headings, none);
  for (size_t i = 0; i < count_columns (self); i++)
    g_strv_builder_add (headings, *get_heading (self, i) != '\0' ? get_heading (self, i) : _ ("(no heading)"));
  ft_choices_show (dropdown, headings, column < count_columns (self) ? (guint) column + 1 : 0, self);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (dropdown)), is_visible);
}

static void
show_header_rows (ColumnsPane *self)
{
  g_autoptr (GStrvBuilder) rows = g_strv_builder_new ();

  for (size_t i = 0; i < MIN (MAX (MAX_ROWS_SHOWN, self->header_row + 1), ft_grid_get_n_rows (self->grid)); i++)
    {
      const FtGridRow row = ft_grid_get_row (self->grid, i);
      g_autofree char *label = g_strdup_printf (_ ("Row %zu: %s"), row.line, row.cells[0].text);

      g_strv_builder_add (rows, label);
    }
  ft_choices_show (self->header, rows, (guint) self->header_row, self);
}

static void
show_controls (FtPane *pane)
{
  ColumnsPane *self = (ColumnsPane *) pane;

  gtk_widget_set_visible (GTK_WIDGET (pane->controls), self->grid != NULL);
  if (self->grid == NULL)
    return;

  const FtSheetReport *sheet = &pane->report->sheets[self->sheet];
  g_autofree char *advice = g_strdup_printf (sheet->kind != FT_SHEET_UNKNOWN
                                                 ? _ ("%s is being read. A change here overrides its layout.")
                                                 : _ ("Choose at least the metabolite, the mass and the values of %s."),
                                             sheet->file);

  gtk_label_set_text (GTK_LABEL (self->advice), advice);
  show_header_rows (self);
  ft_pane_show_choice (self->shape, (const char *[]){ _ ("One column"), _ ("A column per run"), NULL },
                       self->is_wide ? 1 : 0, self);
  show_headings (self, self->first_run, _ ("After the others"), self->first_run_column, self->is_wide);
  for (size_t i = 0; i < N_ROLES; i++)
    show_headings (self, self->choices[i], "—", self->columns[roles[i].role], !self->is_wide || roles[i].is_for_wide);
}

const FtPaneKind ft_pane_columns = { "columns", sizeof (ColumnsPane), tabulate, add_controls, show_controls, NULL };
