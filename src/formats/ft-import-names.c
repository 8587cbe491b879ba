#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "formats/ft-import-private.h"
#include "formats/ft-tissue.h"

/* Two interned strings, as a key. */
typedef struct
{
  const char *first;
  const char *second;
  size_t index; /* In the report. */
} Pair;

typedef struct
{
  FtImport *import;
  GHashTable *names; /* Of Pair: name and tissue. */
  GHashTable *peaks; /* Of Pair: compound and peak group. */
} Namer;

static guint
hash_pair (gconstpointer key)
{
  return g_direct_hash (((const Pair *) key)->first) + 3 * g_direct_hash (((const Pair *) key)->second);
}

static gboolean
is_same_pair (gconstpointer a, gconstpointer b)
{
  return ((const Pair *) a)->first == ((const Pair *) b)->first &&
         ((const Pair *) a)->second == ((const Pair *) b)->second;
}

FtMatch
ft_import_match (const FtImport *self, const char *name, const char *tissue)
{
  const FtNameChoice *choice = NULL;

  for (const FtNameChoice *each = self->choices->names; each < self->choices->names + self->choices->n_names; each++)
    if (each->name == name && (g_str_equal (each->tissue, tissue) || (choice == NULL && *each->tissue == '\0')))
      choice = each;
  if (choice != NULL && *choice->metabolite == '\0')
    return (FtMatch){ FT_MATCH_IGNORED, FT_NONE };
  if (self->model == NULL)
    return (FtMatch){ FT_MATCH_NONE, FT_NONE };

  size_t chosen = choice != NULL ? ft_model_find_metabolite (self->model, choice->metabolite) : FT_NONE;

  if (chosen == FT_NONE)
    return ft_match_name (self->model, name, tissue);
  if (!g_str_equal (choice->tissue, tissue))
    chosen = ft_match_name (self->model, choice->metabolite, tissue).metabolite;
  return (FtMatch){ chosen != FT_NONE ? FT_MATCH_CHOSEN : FT_MATCH_NONE, chosen };
}

static FtNameReport *
find_name (Namer *self, const char *name, const char *tissue)
{
  FtImportReport *report = self->import->report;
  const Pair key = { name, tissue, report->n_names };
  const Pair *known = g_hash_table_lookup (self->names, &key);

  if (known != NULL)
    return &report->names[known->index];

  const FtMatch match = ft_import_match (self->import, name, tissue);
  const char *id =
      match.metabolite != FT_NONE ? self->import->model->metabolites[match.metabolite].id : g_intern_static_string ("");

  g_hash_table_add (self->names, g_memdup2 (&key, sizeof key));
  return FT_APPEND (report->names, report->n_names, ((FtNameReport){ name, tissue, match.kind, id }));
}

/* Returns whether it is picked. */
static gboolean
count_peak (Namer *self, const FtRawMid *raw)
{
  FtImportReport *report = self->import->report;
  const FtImportChoices *choices = self->import->choices;
  const Pair key = { raw->mid.metabolite, raw->group, report->n_peaks };
  const Pair *known = g_hash_table_lookup (self->peaks, &key);
  FtPeakReport *peak =
      known != NULL ? &report->peaks[known->index]
                    : FT_APPEND (report->peaks, report->n_peaks, ((FtPeakReport){ key.first, key.second, 0.0, FALSE }));

  if (known == NULL)
    g_hash_table_add (self->peaks, g_memdup2 (&key, sizeof key));
  for (size_t i = 0; known == NULL && i < choices->n_peaks; i++)
    peak->is_picked |= choices->peaks[i].compound == key.first && choices->peaks[i].group == key.second;
  for (size_t mass = 0; mass < raw->mid.n_masses; mass++)
    peak->signal += raw->mid.masses[mass].mean > 0.0 ? raw->mid.masses[mass].mean : 0.0;
  return peak->is_picked;
}

/* Outside the tumour a name carries its tissue, or it could later be matched as the tumour's. */
static const char *
name_mid (const FtNameReport *name)
{
  const gboolean has_tissue = *name->tissue != '\0' && !g_str_equal (name->tissue, FT_TUMOUR);

  if (name->kind == FT_MATCH_IGNORED)
    return NULL;
  if (*name->metabolite != '\0' || !has_tissue)
    return *name->metabolite != '\0' ? name->metabolite : name->name;

  g_autofree char *text = g_strdup_printf ("%s, %s", name->name, name->tissue);

  return g_intern_string (text);
}

static gboolean
name_run (Namer *self, const FtRunData *run, GError **error)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) repeated = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < run->mids->len; i++)
    if (!g_hash_table_add (seen, (gpointer) ((FtRawMid *) run->mids->pdata[i])->mid.metabolite))
      g_hash_table_add (repeated, (gpointer) ((FtRawMid *) run->mids->pdata[i])->mid.metabolite);

  /* From here on it holds the file's name for each new name. */
  g_hash_table_remove_all (seen);
  for (guint i = 0; i < run->mids->len; i++)
    {
      FtRawMid *raw = run->mids->pdata[i];
      const char *own = raw->mid.metabolite;
      const gboolean is_apart = g_hash_table_contains (repeated, own) && !count_peak (self, raw);

      raw->mid.metabolite = name_mid (find_name (self, own, run->facts.tissue));
      raw->mid.is_excluded |= is_apart;
      if (g_hash_table_contains (repeated, own))
        raw->mid.peak_group = *raw->group != '\0' ? raw->group : g_intern_static_string ("-");
      if (raw->mid.metabolite == NULL)
        continue;

      const char *label = ft_mid_get_label (&raw->mid);
      const char *rival = g_hash_table_lookup (seen, label);

      if (rival != NULL)
        {
          find_name (self, own, run->facts.tissue)->kind = FT_MATCH_AMBIGUOUS;
          find_name (self, rival, run->facts.tissue)->kind = FT_MATCH_AMBIGUOUS;
          return ft_fail (error, FT_ERROR_INVALID_DATA,
                          _ ("%s: “%s” and “%s” are both the model’s %s. Ignore, remove or rename one."),
                          run->file->name, rival, own, raw->mid.metabolite);
        }
      g_hash_table_insert (seen, (gpointer) label, (gpointer) own);
    }
  return TRUE;
}

/* Such a MID is no metabolite's, but single-cell fluxes use it. */
static gboolean
labels_cell_step (const FtModel *model, const char *name)
{
  for (size_t i = 0; i < model->n_cell_steps; i++)
    if (g_ascii_strcasecmp (model->cell_steps[i].label, name) == 0)
      return TRUE;
  return FALSE;
}

static void
warn_of_names (FtImport *self, FtMatchKind kind, const char *cause)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  for (const FtNameReport *name = self->report->names; name < self->report->names + self->report->n_names; name++)
    if (name->kind == kind && !labels_cell_step (self->model, name->name))
      g_ptr_array_add (names, *name->tissue != '\0' ? g_strdup_printf ("%s (%s)", name->name, name->tissue)
                                                    : g_strdup (name->name));
  if (names->len == 0)
    return;

  g_autofree char *list = ft_import_dup_list (names);
  g_autofree char *valid = ft_model_dup_measured_names (self->model);

  ft_import_warn (self, _ ("%s: %s. Estimates will not use them. The model “%s” measures %s."), cause, list,
                  self->model->id, valid);
}

static int
compare_peaks (gconstpointer a, gconstpointer b, gpointer unused)
{
  return strcmp (((const FtPeakReport *) a)->compound, ((const FtPeakReport *) b)->compound);
}

static void
settle_peaks (FtImport *self)
{
  FtPeakReport *peaks = self->report->peaks;
  const size_t n_peaks = self->report->n_peaks;
  g_autoptr (GPtrArray) open = g_ptr_array_new ();
  gboolean is_picked = FALSE;

  g_qsort_with_data (peaks, (int) n_peaks, sizeof *peaks, compare_peaks, NULL);
  for (size_t i = 0; i < n_peaks; i++)
    {
      is_picked |= peaks[i].is_picked;
      if (i + 1 < n_peaks && peaks[i + 1].compound == peaks[i].compound)
        continue;
      if (!is_picked)
        g_ptr_array_add (open, (gpointer) peaks[i].compound);
      is_picked = FALSE;
    }

  g_autofree char *list = ft_import_dup_list (open);

  if (open->len > 0)
    ft_import_warn (
        self, _ ("There are several peak groups of %s. They stay apart, and out of estimates, until one is picked."),
        list);
}

gboolean
ft_import_name_mids (FtImport *self, GError **error)
{
  g_autoptr (GHashTable) names = g_hash_table_new_full (hash_pair, is_same_pair, g_free, NULL);
  g_autoptr (GHashTable) peaks = g_hash_table_new_full (hash_pair, is_same_pair, g_free, NULL);
  Namer namer = { self, names, peaks };
  gboolean is_named = TRUE;

  /* Every run is seen even after a clash, so that the report lists every name. */
  for (guint i = 0; i < self->runs->len; i++)
    if (g_array_index (self->runs, FtRunData, i).use == FT_RUN_MEASURED)
      is_named &= name_run (&namer, &g_array_index (self->runs, FtRunData, i), is_named ? error : NULL);
  settle_peaks (self);
  if (is_named && self->model != NULL)
    {
      warn_of_names (self, FT_MATCH_NONE, _ ("Not in the model"));
      warn_of_names (self, FT_MATCH_UNMEASURED, _ ("In the model, but not marked as measured"));
      warn_of_names (self, FT_MATCH_AMBIGUOUS, _ ("More than one metabolite of the model fits"));
    }
  return is_named;
}
