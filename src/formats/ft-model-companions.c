#include "formats/ft-model-companions.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "formats/ft-grid-file.h"

#include <math.h>

#define FRACTION_SLACK 1e-6

/* Reads each heading up to the first of @stops. */
static size_t
find_heading_before (const FtGrid *grid, size_t row, const char *headings, const char *stops)
{
  const FtGridRow filled = ft_grid_get_row (grid, row);
  g_auto (GStrv) choices = g_strsplit (headings, " ", -1);
  g_autoptr (GString) plain = g_string_new (NULL);

  for (char **choice = choices; *choice != NULL; choice++)
    for (size_t i = 0; i < filled.n_cells; i++)
      {
        g_string_truncate (plain, 0);
        for (const char *letter = filled.cells[i].text; strchr (stops, *letter) == NULL; letter++)
          if (g_ascii_isalnum (*letter))
            g_string_append_c (plain, g_ascii_tolower (*letter));
        if (g_str_equal (plain->str, *choice))
          return filled.cells[i].column;
      }
  return FT_NONE;
}

size_t
ft_grid_find_heading (const FtGrid *grid, size_t row, const char *headings)
{
  return find_heading_before (grid, row, headings, "");
}

size_t
ft_grid_find_quantity (const FtGrid *grid, size_t row, const char *headings)
{
  const size_t exact = ft_grid_find_heading (grid, row, headings);

  return exact != FT_NONE ? exact : find_heading_before (grid, row, headings, "([");
}

static gboolean
read_end (const FtGrid *grid, size_t row, size_t column, double *end, GError **error)
{
  const char *text = ft_grid_get_text (grid, row, column);
  double number = g_ascii_strtod (text, NULL);

  if (!isinf (number) && !ft_grid_read_number (grid, row, column, &number, error))
    return FALSE;
  if (!isnan (number))
    *end = number;
  return TRUE;
}

gboolean
ft_grid_read_range (const FtGrid *grid, size_t row, size_t lower, size_t upper, FtRange *range, GError **error)
{
  return read_end (grid, row, lower, &range->lower, error) && read_end (grid, row, upper, &range->upper, error) &&
         (range->lower <= range->upper ||
          ft_grid_fail (grid, row, FT_NONE, error, _ ("The lower bound is above the upper bound.")));
}

gboolean
ft_grid_blame_row (const FtGrid *grid, size_t row, GError **error)
{
  g_prefix_error (error, _ ("row %zu: "), ft_grid_get_row (grid, row).line);
  return FALSE;
}

static size_t
find_header (const FtGrid *grid, const char *headings)
{
  for (size_t row = 0; row < ft_grid_get_n_rows (grid); row++)
    if (ft_grid_find_heading (grid, row, headings) != FT_NONE)
      return row;
  return FT_NONE;
}

gboolean
ft_companion_read (FtDraft *draft, const char *path, const char *stem, FtCompanionReader read, GError **error)
{
  static const char *const endings[] = { ".csv", ".tsv", ".xlsx", ".csv.gz", ".tsv.gz" };
  g_autofree char *folder = g_path_get_dirname (path);

  for (size_t i = 0; i < G_N_ELEMENTS (endings); i++)
    {
      g_autofree char *name = g_strconcat (stem, endings[i], NULL);
      g_autofree char *companion = g_build_filename (folder, name, NULL);
      g_autofree char *shown = g_filename_display_name (name);

      if (!g_file_test (companion, G_FILE_TEST_IS_REGULAR))
        continue;

      g_autoptr (GPtrArray) grids = ft_grids_load (companion, error);

      if (grids == NULL)
        return FALSE;
      ft_draft_note (draft, _ ("%s, beside the model, was read too."), shown);
      if (read (draft, grids->pdata[0], error))
        return TRUE;
      g_prefix_error (error, "%s: ", shown);
      return FALSE;
    }
  return TRUE;
}

/* Reads a list such as [1, 2]. Returns how many numbers it has, or 0 if it is no such list. */
static size_t
read_list (const char *text, double *numbers)
{
  size_t count = 0;

  for (text += strspn (text, "[ "); *text != '\0'; text += strspn (text, ",;] "))
    {
      char *end = NULL;
      const double number = g_ascii_strtod (text, &end);

      if (end == text || count == FT_MAX_ATOMS)
        return 0;
      numbers[count++] = number;
      text = end;
    }
  return count;
}

/* One tracer, whose rows each give some of its atoms. */
typedef struct
{
  const char *name;
  size_t metabolite;
  double fraction;
  double chances[FT_MAX_ATOMS];
} Tracer;

typedef struct
{
  size_t experiment, metabolite, name, atoms, purity, fraction, ratio;
} TracerColumns;

static gboolean
read_tracer_atoms (const FtGrid *grid, size_t row, const TracerColumns *columns, guint n_atoms, Tracer *tracer,
                   GError **error)
{
  double atoms[FT_MAX_ATOMS] = { 0 };
  double purity[FT_MAX_ATOMS] = { 0.0, 1.0 };
  const size_t n_labelled = read_list (ft_grid_get_text (grid, row, columns->atoms), atoms);
  const char *purity_text = ft_grid_get_text (grid, row, columns->purity);

  if (*purity_text != '\0' && (read_list (purity_text, purity) != 2 || !(purity[1] >= 0.0 && purity[1] <= 1.0)))
    return ft_grid_fail (grid, row, columns->purity, error, _ ("Give two fractions, such as [0.01, 0.99]."));
  if (n_labelled == 0 && !g_str_equal (ft_grid_get_text (grid, row, columns->atoms), "[]"))
    return ft_grid_fail (grid, row, columns->atoms, error, _ ("List the labelled atoms, such as [1, 2]."));
  for (size_t i = 0; i < n_labelled; i++)
    {
      if (!(atoms[i] >= 1.0 && atoms[i] <= n_atoms) || atoms[i] != floor (atoms[i]))
        return ft_grid_fail (grid, row, columns->atoms, error, _ ("The input has atoms 1 to %u, not %g."), n_atoms,
                             atoms[i]);
      tracer->chances[(size_t) atoms[i] - 1] = purity[1];
    }
  return TRUE;
}

static gboolean
read_tracer_row (FtDraft *draft, const FtGrid *grid, size_t row, const TracerColumns *columns, GArray *tracers,
                 GError **error)
{
  const char *input = ft_grid_get_text (grid, row, columns->metabolite);
  Tracer tracer = { .name = ft_grid_get_text (grid, row, columns->name),
                    .metabolite = ft_draft_find_metabolite (draft, input),
                    .fraction = 1.0 };
  guint index = 0;

  if (tracer.metabolite == FT_NONE || !draft->model->metabolites[tracer.metabolite].is_boundary)
    return ft_grid_fail (grid, row, columns->metabolite, error, _ ("“%s” is not an input of the model."), input);
  if (!read_end (grid, row, columns->fraction, &tracer.fraction, error))
    return FALSE;
  if (tracer.fraction < 0.0 || tracer.fraction > 1.0 + FRACTION_SLACK)
    return ft_grid_fail (grid, row, columns->fraction, error, _ ("A tracer’s fraction must be from 0 to 1."));
  if (fabs (ft_grid_get_cell (grid, row, columns->ratio)->number - tracer.fraction) > FRACTION_SLACK)
    ft_draft_note (draft, _ ("The fraction of %s is its enrichment, not its ratio."), tracer.name);

  while (index < tracers->len &&
         (*tracer.name == '\0' || !g_str_equal (g_array_index (tracers, Tracer, index).name, tracer.name) ||
          g_array_index (tracers, Tracer, index).metabolite != tracer.metabolite))
    index++;
  if (index == tracers->len)
    g_array_append_val (tracers, tracer);
  return read_tracer_atoms (grid, row, columns, draft->model->metabolites[tracer.metabolite].n_atoms,
                            &g_array_index (tracers, Tracer, index), error);
}

static gboolean
read_tracers (FtDraft *draft, const FtGrid *grid, GError **error)
{
  const size_t header = find_header (grid, "atomids");

  if (header == FT_NONE || ft_grid_get_n_rows (grid) > FT_DRAFT_MAX_TERMS)
    return ft_fail (error, FT_ERROR_INVALID_DATA,
                    _ ("A table of tracers has the columns met_id and atom_ids, and up to %d rows."),
                    FT_DRAFT_MAX_TERMS);

  const TracerColumns columns = {
    ft_grid_find_heading (grid, header, "experimentid"), ft_grid_find_heading (grid, header, "metid"),
    ft_grid_find_heading (grid, header, "tracerid"),     ft_grid_find_heading (grid, header, "atomids"),
    ft_grid_find_heading (grid, header, "atommdv"),      ft_grid_find_heading (grid, header, "enrichment ratio"),
    ft_grid_find_heading (grid, header, "ratio"),
  };
  g_autoptr (GArray) tracers = g_array_new (FALSE, FALSE, sizeof (Tracer));

  for (size_t row = header + 1; row < ft_grid_get_n_rows (grid); row++)
    {
      const char *first = ft_grid_get_text (grid, header + 1, columns.experiment);

      if (!g_str_equal (ft_grid_get_text (grid, row, columns.experiment), first))
        ft_draft_note (draft, _ ("Only the tracers of the first experiment, “%s”, were read."), first);
      else if (!read_tracer_row (draft, grid, row, &columns, tracers, error))
        return FALSE;
    }
  for (guint i = 0; i < tracers->len; i++)
    {
      const Tracer *tracer = &g_array_index (tracers, Tracer, i);

      ft_draft_add_tracer (draft, tracer->metabolite, tracer->chances, tracer->fraction);
    }
  if (tracers->len == 1)
    draft->model->tracer = g_intern_string (g_array_index (tracers, Tracer, 0).name);
  return TRUE;
}

typedef enum
{
  WAY_NET,
  WAY_EXCHANGE,
  WAY_FORWARD,
  WAY_BACKWARD,
  N_WAYS,
} Way;

static size_t
find_flux (const FtDraft *draft, const char *name, Way *way)
{
  static const char *const suffixes[N_WAYS] = { " net", " exch", "_f", "_b" };
  size_t reaction = ft_draft_find_reaction (draft, name);

  *way = WAY_NET;
  for (Way each = 0; reaction == FT_NONE && each < N_WAYS; each++)
    if (g_str_has_suffix (name, suffixes[each]))
      {
        g_autofree char *stem = g_strndup (name, strlen (name) - strlen (suffixes[each]));

        reaction = ft_draft_find_reaction (draft, stem);
        *way = each;
      }
  return reaction;
}

static gboolean
read_fluxes (FtDraft *draft, const FtGrid *grid, GError **error)
{
  const size_t header = find_header (grid, "value flux");
  g_autofree double (*values)[N_WAYS] = g_malloc0_n (draft->model->n_reactions, sizeof *values);
  g_autoptr (GPtrArray) unknown = g_ptr_array_new ();

  for (size_t i = 0; i < draft->model->n_reactions * N_WAYS; i++)
    values[i / N_WAYS][i % N_WAYS] = (double) NAN;
  for (size_t row = header == FT_NONE ? 0 : header + 1; row < ft_grid_get_n_rows (grid); row++)
    {
      const FtCell *name = ft_grid_get_row (grid, row).cells;
      const size_t column = header == FT_NONE ? name->column + 1U : ft_grid_find_heading (grid, header, "value flux");
      Way way = WAY_NET;
      const size_t reaction = find_flux (draft, name->text, &way);

      if (reaction == FT_NONE)
        g_ptr_array_add (unknown, (gpointer) name->text);
      else if (!ft_grid_read_number (grid, row, column, &values[reaction][way], error))
        return FALSE;
    }

  for (size_t i = 0; i < draft->model->n_reactions; i++)
    {
      const double *flux = values[i];
      const double difference = flux[WAY_FORWARD] - flux[WAY_BACKWARD];

      ft_draft_get_statement (draft, FT_STATED_NET, i)->value = isnan (difference) ? flux[WAY_NET] : difference;
      ft_draft_get_statement (draft, FT_STATED_EXCHANGE, i)->value =
          isnan (difference) ? flux[WAY_EXCHANGE] : MIN (flux[WAY_FORWARD], flux[WAY_BACKWARD]);
    }
  ft_draft_note_names (draft, _ ("Stated fluxes that are not in the model were left out:"), unknown);
  return TRUE;
}

static gboolean
read_pools (FtDraft *draft, const FtGrid *grid, GError **error)
{
  const size_t header = find_header (grid, "value val");
  const size_t names = header != FT_NONE ? ft_grid_find_heading (grid, header, "metabid metid id") : FT_NONE;
  const size_t values = header != FT_NONE ? ft_grid_find_heading (grid, header, "value val") : 1;
  g_autoptr (GPtrArray) unknown = g_ptr_array_new ();

  for (size_t row = header == FT_NONE ? 0 : header + 1; row < ft_grid_get_n_rows (grid); row++)
    {
      const char *name = ft_grid_get_text (grid, row, names != FT_NONE ? names : 0);
      const size_t metabolite = ft_draft_find_metabolite (draft, name);

      if (metabolite == FT_NONE)
        g_ptr_array_add (unknown, (gpointer) name);
      else if (!ft_grid_read_number (grid, row, values,
                                     &ft_draft_get_statement (draft, FT_STATED_POOL, metabolite)->value, error))
        return FALSE;
    }
  ft_draft_note_names (draft, _ ("Stated pools that are not in the model were left out:"), unknown);
  return TRUE;
}

void
ft_companion_measure (FtDraft *draft, const char *fragment)
{
  const char *atoms = strrchr (fragment, '_');
  g_autofree char *name = g_strndup (fragment, atoms != NULL ? (size_t) (atoms - fragment) : 0);
  const size_t index = ft_draft_find_metabolite (draft, name);
  g_autoptr (GString) whole = g_string_new ("_");

  for (guint atom = 1; index != FT_NONE && atom <= draft->model->metabolites[index].n_atoms; atom++)
    g_string_append_printf (whole, "%s%u", atom > 1 && strchr (fragment, ':') != NULL ? ":" : "", atom);
  if (index != FT_NONE && g_strcmp0 (atoms, whole->str) == 0)
    draft->model->metabolites[index].is_measured = TRUE;
  else
    ft_draft_note (draft, _ ("The fragment %s was left out: only whole molecules can be measured."), fragment);
}

static gboolean
read_measured (FtDraft *draft, const FtGrid *grid, GError **error)
{
  const size_t header = find_header (grid, "fragmentid");

  if (ft_grid_get_n_rows (grid) > FT_DRAFT_MAX_PARTS)
    return ft_fail (error, FT_ERROR_TOO_LARGE, _ ("The limit is %d fragments."), FT_DRAFT_MAX_PARTS);
  for (size_t row = header == FT_NONE ? 0 : header + 1; row < ft_grid_get_n_rows (grid); row++)
    {
      /* The commas within an MID outnumber the tabs between cells, and so may be taken for the separator. */
      const char *text = ft_grid_get_row (grid, row).cells->text;
      g_autofree char *fragment = g_strndup (text, strcspn (text, " \t"));

      if (fragment[0] != '#')
        ft_companion_measure (draft, fragment);
    }
  ft_draft_note (draft, "%s", _ ("The file’s measured values were not read."));
  return TRUE;
}

gboolean
ft_companions_read_all (FtDraft *draft, const char *path, GError **error)
{
  static const struct
  {
    const char *stem;
    FtCompanionReader read;
  } companions[] = {
    { "tracers", read_tracers },       { "true_fluxes", read_fluxes },   { "fluxes", read_fluxes },
    { "true_pool_sizes", read_pools }, { "concentrations", read_pools }, { "measured_MDVs", read_measured },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (companions); i++)
    if (!ft_companion_read (draft, path, companions[i].stem, companions[i].read, error))
      return FALSE;
  return TRUE;
}
