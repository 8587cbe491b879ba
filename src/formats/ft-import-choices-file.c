/* Choices as a key file. Names are values, never keys or groups, because those cannot hold every character. */
#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "formats/ft-file.h"
#include "formats/ft-import-choices.h"

#define MAX_BYTES (4 << 20)

static const char *const scales[] = { "", "fractions", "percent", "areas", NULL };
static const char *const abundances[] = { "", "raw", "corrected", NULL };
static const char *const answers[] = { "no", "yes", NULL };
static const char *const shapes[] = { "", "long", "wide", NULL };
static const char *const uses[] = { "measured", "blank", "skip", NULL };

typedef struct
{
  GKeyFile *file;
  const char *group;
  GError *error; /* The first. */
} Reader;

/* Each key is removed once read, so that those left over are the misspelt ones. */
static const char *
take (Reader *reader, const char *key)
{
  g_autofree char *text = g_key_file_get_string (reader->file, reader->group, key, NULL);

  if (text != NULL)
    g_key_file_remove_key (reader->file, reader->group, key, NULL);
  return g_intern_string (text != NULL ? text : "");
}

static guint
take_word (Reader *reader, const char *key, const char *const *words)
{
  const char *text = take (reader, key);
  g_autofree char *allowed = g_strjoinv (", ", (char **) words + (*words[0] == '\0'));

  for (guint i = 0; words[i] != NULL; i++)
    if (g_ascii_strcasecmp (text, words[i]) == 0)
      return i;
  if (*text != '\0' && reader->error == NULL)
    g_set_error (&reader->error, FT_ERROR, FT_ERROR_INVALID_DATA, _ ("[%s]: “%s” is one of %s, not “%s”."),
                 reader->group, key, allowed, text);
  return 0;
}

static void
read_columns (Reader *reader, FtColumnMapping *columns)
{
  const guint shape = take_word (reader, "shape", shapes);

  columns->first_run = take (reader, "first-run");
  for (FtRole role = 0; role < FT_N_ROLES; role++)
    columns->headings[role] = take (reader, ft_role_get_id (role));
  columns->shape = (FtShape) shape;
  if (shape == FT_SHAPE_NONE)
    columns->shape = *columns->headings[FT_ROLE_MEAN] != '\0' ? FT_SHAPE_LONG : FT_SHAPE_WIDE;
}

static void
read_group (Reader *reader, FtImportChoices *self)
{
  if (g_str_equal (reader->group, "import"))
    {
      self->scale = (FtScale) take_word (reader, "scale", scales);
      self->abundance = (FtAbundance) take_word (reader, "data", abundances);
      self->accepts_proposals = take_word (reader, "accept-proposals", answers) > 0;
    }
  else if (g_str_equal (reader->group, "columns"))
    read_columns (reader, &self->columns);
  else if (g_str_has_prefix (reader->group, "sheet"))
    ft_import_choices_set_sheet (self, take (reader, "file"), take (reader, "sheet"));
  else if (g_str_has_prefix (reader->group, "run"))
    ft_import_choices_set_run (self,
                               (FtRunChoice){ take (reader, "run"), take (reader, "patient"), take (reader, "tissue"),
                                              take (reader, "site"), take (reader, "replicate"),
                                              (FtRunUse) take_word (reader, "use", uses) });
  else if (g_str_has_prefix (reader->group, "name"))
    ft_import_choices_set_name (self, take (reader, "name"), take (reader, "tissue"), take (reader, "metabolite"));
  else if (g_str_has_prefix (reader->group, "peak"))
    ft_import_choices_set_peak (self, take (reader, "compound"), take (reader, "group"));

  g_auto (GStrv) unknown = g_key_file_get_keys (reader->file, reader->group, NULL, NULL);

  if (unknown[0] != NULL && reader->error == NULL)
    g_set_error (&reader->error, FT_ERROR, FT_ERROR_INVALID_DATA, _ ("[%s]: a mapping has no setting “%s” here."),
                 reader->group, unknown[0]);
}

FtImportChoices *
ft_import_choices_parse (const char *text, GError **error)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (FtImportChoices) self = ft_import_choices_new ();
  Reader reader = { .file = file };

  if (!g_key_file_load_from_data (file, text, strlen (text), G_KEY_FILE_NONE, error))
    return NULL;

  g_auto (GStrv) groups = g_key_file_get_groups (file, NULL);

  for (char **group = groups; *group != NULL && reader.error == NULL; group++)
    {
      reader.group = *group;
      read_group (&reader, self);
    }
  if (reader.error == NULL)
    return g_steal_pointer (&self);
  g_propagate_error (error, reader.error);
  return NULL;
}

/* Writes a group from NULL-terminated pairs of key and value, leaving out empty values. @number may be 0 for none. */
static void
put (GKeyFile *file, const char *kind, size_t number, const char *const *pairs)
{
  g_autofree char *group = number > 0 ? g_strdup_printf ("%s %zu", kind, number) : g_strdup (kind);

  for (; pairs[0] != NULL; pairs += 2)
    if (*pairs[1] != '\0')
      g_key_file_set_string (file, group, pairs[0], pairs[1]);
}

#define PUT(file, kind, number, ...) put ((file), (kind), (number), (const char *const[]){ __VA_ARGS__, NULL })

char *
ft_import_choices_dup_text (const FtImportChoices *self)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();

  PUT (file, "import", 0, "scale", scales[self->scale], "data", abundances[self->abundance], "accept-proposals",
       self->accepts_proposals ? "yes" : "");
  for (FtRole role = 0; self->columns.shape != FT_SHAPE_NONE && role < FT_N_ROLES; role++)
    PUT (file, "columns", 0, "shape", shapes[self->columns.shape], "first-run", self->columns.first_run,
         ft_role_get_id (role), self->columns.headings[role]);
  for (size_t i = 0; i < self->n_sheets; i++)
    PUT (file, "sheet", i + 1, "file", self->sheets[i].file, "sheet", self->sheets[i].sheet);
  for (size_t i = 0; i < self->n_runs; i++)
    {
      const FtRunChoice *run = &self->runs[i];

      PUT (file, "run", i + 1, "run", run->run, "patient", run->patient, "tissue", run->tissue, "site", run->site,
           "replicate", run->replicate, "use", uses[run->use]);
    }
  for (size_t i = 0; i < self->n_names; i++)
    PUT (file, "name", i + 1, "name", self->names[i].name, "tissue", self->names[i].tissue, "metabolite",
         self->names[i].metabolite);
  for (size_t i = 0; i < self->n_peaks; i++)
    PUT (file, "peak", i + 1, "compound", self->peaks[i].compound, "group", self->peaks[i].group);
  return g_key_file_to_data (file, NULL, NULL);
}

FtImportChoices *
ft_import_choices_load (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = ft_file_load (path, error);

  if (bytes == NULL)
    return NULL;

  const size_t size = g_bytes_get_size (bytes);
  g_autofree char *text = size > 0 ? g_strndup (g_bytes_get_data (bytes, NULL), MIN (size, MAX_BYTES)) : g_strdup ("");
  FtImportChoices *self = NULL;

  if (size > MAX_BYTES)
    g_set_error_literal (error, FT_ERROR, FT_ERROR_TOO_LARGE, _ ("A mapping has at most 4 MB."));
  else
    self = ft_import_choices_parse (g_str_has_prefix (text, "\uFEFF") ? g_utf8_next_char (text) : text, error);
  if (self == NULL)
    ft_file_prefix_error (error, path);
  return self;
}

gboolean
ft_import_choices_save (const FtImportChoices *self, const char *path, GError **error)
{
  g_autofree char *text = ft_import_choices_dup_text (self);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return ft_file_save (path, bytes, error);
}
