#include "base/ft-error.h"
#include "cli/ft-command.h"
#include "project/ft-project-file.h"

#include <math.h>

#define MAX_THREADS 1024
#define MAX_MINUTES 1e6

static const FtFlagSpec flag_specs[FT_N_FLAGS] = {
  [FT_FLAG_MODEL] = { "model", "MODEL", "Match metabolite names to this model" },
  [FT_FLAG_SAMPLES] = { "samples", "SHEET", "A sample sheet: names, patients, sites, groups and infusion times" },
  [FT_FLAG_MINUTES] = { "minutes", "M", "The infusion time of samples that have none" },
  [FT_FLAG_CORRECT] = { "correct", NULL, "Correct the measurements for natural abundance" },
  [FT_FLAG_TRACER] = { "tracer", "13C|15N|2H", "The tracer (default: the one that the file names, or 13C)" },
  [FT_FLAG_PURITY] = { "purity", "P", "The tracer’s isotopic purity (default: 0.99)" },
  [FT_FLAG_RESOLUTION] = { "resolution", "R[@MZ]",
                           "An Orbitrap’s resolution, at m/z 200 unless said (default: unit resolution)" },
  [FT_FLAG_ISOTOPES] = { "isotopes", "FILE", "A table of natural isotopes, in place of the built-in one" },
  [FT_FLAG_DATA] = { "data", "raw|corrected", "Whether the values still hold natural abundance" },
  [FT_FLAG_SCALE] = { "scale", "fractions|percent|areas", "What the values are (default: as their sums show)" },
  [FT_FLAG_ACCEPT_PROPOSALS] = { "accept-proposals", NULL,
                                 "Merge runs into patients, tissues and replicates by their names" },
  [FT_FLAG_MAPPING] = { "mapping", "FILE", "Choices of sheet, columns, runs, names and peak groups" },
  [FT_FLAG_SAVE_MAPPING] = { "save-mapping", "FILE", "Write the choices that were used" },
  [FT_FLAG_PARAMETERS] = { "parameters", "FILE", "Simulate the twins in this table instead of drawing them" },
  [FT_FLAG_SHARES] = { "shares", "FILE", "Hold the shares in this table, as “predict” prints it" },
  [FT_FLAG_EXPORT] = { "export", "FILE", "Also write the model as SBML" },
  [FT_FLAG_WIDEN] = { "widen", "FILE", "Write the model, widened to cover the samples, as SBML" },
  [FT_FLAG_TABLE] = { "table", "NAME", "Print another of the tables" },
  [FT_FLAG_FIGURE] = { "figure", "FILE", "Also draw the result, as .pdf, .svg or .png" },
  [FT_FLAG_WIDTH] = { "width", "MM", "The figure’s width (default: 180, two columns; one is 85)" },
  [FT_FLAG_HEIGHT] = { "height", "MM", "The figure’s height (default: to suit it)" },
  [FT_FLAG_FONT_SIZE] = { "font-size", "PT", "The size of the figure’s text (default: 7)" },
  [FT_FLAG_DPI] = { "dpi", "N", "The resolution of a PNG figure (default: 300)" },
  [FT_FLAG_FIGURE_DATA] = { "figure-data", "FILE", "Also write the numbers that the figure shows, as CSV" },
  [FT_FLAG_THREADS] = { "threads", "N", "How many threads to use (default: one per core)" },
  [FT_FLAG_OUTPUT] = { "output", "PROJECT", "Save inputs, settings and results, adding to the project if it exists" },
  [FT_FLAG_SCENARIO] = { "scenario", "NAME", "Work on this scenario of the project" },
};

const char *
ft_command_get_summary (const FtCommand *command)
{
  return command->summary != NULL ? command->summary : command->analysis->summary;
}

const char *
ft_command_get_operands (const FtCommand *command)
{
  if (command->operands != NULL)
    return command->operands;
  if (command->project_operands != NULL)
    return command->project_operands;
  if (!command->takes_files)
    return "MODEL";
  return command->takes_model ? "MODEL FILE..." : "FILE...";
}

static size_t
count_options (const FtCommand *command)
{
  size_t count = 0;

  while (command->analysis != NULL && command->analysis->options[count] != NULL)
    count++;
  return count;
}

/* Values are taken as file names, which GLib leaves as they were typed whatever the locale. */
static void
add_entry (GOptionContext *context, const char *name, const char *value, const char *description, char **target)
{
  const char letter = name == flag_specs[FT_FLAG_OUTPUT].name ? 'o' : '\0';
  const GOptionEntry entries[] = {
    { name, letter, G_OPTION_FLAG_NONE, G_OPTION_ARG_FILENAME, target, description, value }, G_OPTION_ENTRY_NULL
  };

  g_option_context_add_main_entries (context, entries, NULL);
}

/* What was typed for one option of an analysis. */
typedef struct
{
  char *value;
  gboolean is_on;
  gboolean is_off;
} Typed;

static const char *
keep (GPtrArray *texts, char *text)
{
  g_ptr_array_add (texts, text);
  return text;
}

static const char *
get_flag_name (const FtOptionSpec *spec)
{
  const char *dot = strchr (spec->name, '.');

  return dot != NULL ? dot + 1 : spec->name;
}

/* Help lists whichever of --NAME and --no-NAME changes the default. The other overrides a project's setting. */
static void
add_switch (GOptionContext *context, const FtOptionSpec *spec, Typed *typed, GPtrArray *texts)
{
  const gboolean starts_on = g_str_equal (spec->fallback, "yes");
  const GOptionEntry entries[] = {
    { get_flag_name (spec), '\0', starts_on ? G_OPTION_FLAG_HIDDEN : G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
      &typed->is_on, spec->description, NULL },
    { keep (texts, g_strconcat ("no-", get_flag_name (spec), NULL)), '\0',
      starts_on ? G_OPTION_FLAG_NONE : G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_NONE, &typed->is_off,
      keep (texts, g_strdup_printf ("Turn off: %s", spec->description)), NULL },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, NULL);
}

static void
add_option (GOptionContext *context, const FtOptionSpec *spec, Typed *typed, GPtrArray *texts)
{
  static const char *const values[] = {
    [FT_OPTION_INTEGER] = "N", [FT_OPTION_NUMBER] = "X", [FT_OPTION_NUMBERS] = "X,Y,...", [FT_OPTION_TEXT] = "NAME"
  };
  const char *description = spec->description;

  if (*spec->fallback != '\0')
    description = keep (texts, g_strdup_printf ("%s (default: %s)", description, spec->fallback));
  if (spec->type == FT_OPTION_FLAG)
    add_switch (context, spec, typed, texts);
  else
    add_entry (context, get_flag_name (spec),
               spec->type == FT_OPTION_CHOICE ? keep (texts, ft_option_spec_dup_words (spec)) : values[spec->type],
               description, &typed->value);
}

static gboolean
take_option (FtOptions *options, const FtOptionSpec *spec, const Typed *typed, GError **error)
{
  if (typed->is_on && typed->is_off)
    return ft_fail (error, FT_ERROR_USAGE, "--%s and --no-%s contradict each other.", get_flag_name (spec),
                    get_flag_name (spec));
  if (typed->is_on || typed->is_off)
    return ft_options_set (options, spec, typed->is_on ? "yes" : "no", error);
  return typed->value == NULL || ft_options_set (options, spec, typed->value, error);
}

static void
add_flag (GOptionContext *context, const FtFlagSpec *flag, char **value, gboolean *is_on)
{
  const char *description = flag->description;
  const GOptionEntry entries[] = {
    { flag->name, '\0', G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE, is_on, description, NULL }, G_OPTION_ENTRY_NULL
  };

  if (flag->value == NULL)
    g_option_context_add_main_entries (context, entries, NULL);
  else
    add_entry (context, flag->name, flag->value, description, value);
}

static void
add_own_flag (GOptionContext *context, const FtFlagSpec *flag, GStrv *values, gboolean *is_on)
{
  const GOptionEntry entries[] = { { flag->name, '\0', G_OPTION_FLAG_NONE, G_OPTION_ARG_FILENAME_ARRAY,
                                     (gpointer) values, flag->description, flag->value },
                                   G_OPTION_ENTRY_NULL };

  if (flag->value == NULL)
    add_flag (context, flag, NULL, is_on);
  else
    g_option_context_add_main_entries (context, entries, NULL);
}

/* The context only borrows its texts, so @texts keeps those that are made here. */
static GOptionContext *
new_context (FtCall *call, gboolean *switches, Typed *typed, GPtrArray *texts)
{
  const FtCommand *command = call->command;
  GOptionContext *context = g_option_context_new (ft_command_get_operands (command));

  g_option_context_set_summary (context, ft_command_get_summary (command));
  for (size_t flag = 0; flag < FT_N_FLAGS; flag++)
    if (command->flags & FT_FLAG_BIT (flag))
      add_flag (context, &flag_specs[flag], &call->flags[flag], &switches[flag]);
  for (size_t i = 0; command->own_flags != NULL && command->own_flags[i] != NULL; i++)
    add_own_flag (context, command->own_flags[i], &call->own_flags[i], &switches[FT_N_FLAGS + i]);

  for (size_t i = 0; i < count_options (command); i++)
    if (!command->analysis->options[i]->is_internal)
      add_option (context, command->analysis->options[i], &typed[i], texts);

  if (command->analysis != NULL)
    {
      g_autofree char *names = g_strjoinv (", ", (char **) command->analysis->tables);
      g_autofree char *footer = g_strdup_printf ("Tables: %s.\n", names);

      g_option_context_set_description (context, footer);
    }
  return context;
}

static gboolean
parse_flags (FtCall *call, GError **error)
{
  const size_t n_options = count_options (call->command);
  g_autofree Typed *typed = g_new0 (Typed, n_options + 1);
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
  gboolean switches[FT_N_FLAGS + FT_MAX_OWN_FLAGS] = { FALSE };
  g_autoptr (GOptionContext) context = new_context (call, switches, typed, texts);
  gboolean is_valid = g_option_context_parse_strv (context, &call->arguments, error);

  for (size_t flag = 0; flag < FT_N_FLAGS; flag++)
    if (switches[flag])
      call->flags[flag] = g_strdup ("");
  for (size_t i = 0; i < FT_MAX_OWN_FLAGS; i++)
    if (switches[FT_N_FLAGS + i])
      call->own_flags[i] = g_strdupv ((char *[]){ (char *) "", NULL });
  for (size_t i = 0; i < n_options; i++)
    {
      is_valid = is_valid && take_option (call->options, call->command->analysis->options[i], &typed[i], error);
      g_free (typed[i].value);
    }
  return is_valid;
}

/* Leaves @number alone if the flag was not given. */
static gboolean
parse_number (const FtCall *call, FtFlag flag, FtOptionType type, FtRange allowed, double *number, GError **error)
{
  const FtOptionSpec spec = { .name = flag_specs[flag].name, .type = type, .allowed = allowed };
  g_autoptr (FtOptions) options = ft_options_new ();

  if (call->flags[flag] == NULL)
    return TRUE;
  if (!ft_options_set (options, &spec, call->flags[flag], NULL))
    return ft_fail (error, FT_ERROR_USAGE, "“%s” takes one number from %.15g to %.15g, not “%s”.", spec.name,
                    allowed.lower, allowed.upper, call->flags[flag]);
  *number = ft_options_get_number (options, &spec);
  return TRUE;
}

static gboolean
parse_figure_flags (FtCall *call, GError **error)
{
  const FtExportLimits *limits = &ft_export_limits;

  for (size_t flag = 0; call->flags[FT_FLAG_FIGURE] == NULL && flag < FT_N_FLAGS; flag++)
    if ((FT_FIGURE_FLAGS & FT_FLAG_BIT (flag)) && call->flags[flag] != NULL)
      return ft_fail (error, FT_ERROR_USAGE, "--%s needs --figure.", flag_specs[flag].name);
  return parse_number (call, FT_FLAG_WIDTH, FT_OPTION_NUMBER, limits->width_mm, &call->figure.width_mm, error) &&
         parse_number (call, FT_FLAG_HEIGHT, FT_OPTION_NUMBER, limits->height_mm, &call->figure.height_mm, error) &&
         parse_number (call, FT_FLAG_FONT_SIZE, FT_OPTION_NUMBER, limits->font_pt, &call->figure.font_pt, error) &&
         parse_number (call, FT_FLAG_DPI, FT_OPTION_NUMBER, limits->dpi, &call->figure.dpi, error);
}

static gboolean
take_operands (FtCall *call, GError **error)
{
  const FtCommand *command = call->command;
  char **next = call->arguments + 1;

  /* GLib keeps the “--” that ends the options when a name after it starts with a dash. */
  for (char **word = next; *word != NULL; word++)
    if (g_str_equal (*word, "--"))
      {
        g_free (*word);
        memmove (word, word + 1, (g_strv_length (word + 1) + 1) * sizeof *word);
        break;
      }

  if (command->operands != NULL)
    {
      call->files = (const char *const *) next;
      return *next != NULL ||
             ft_fail (error, FT_ERROR_USAGE, "“%s” needs %s, or a project.", command->name, command->operands);
    }
  if (command->project_operands != NULL)
    {
      call->model = *next;
      call->files = (const char *const *) next + 1;
      return *next != NULL || ft_fail (error, FT_ERROR_USAGE, "“%s” needs a project.", command->name);
    }

  call->model = call->flags[FT_FLAG_MODEL];
  if (command->takes_model && *next == NULL)
    return ft_fail (error, FT_ERROR_USAGE, "“%s” needs a model: a built-in name or a model file.", command->name);
  if (command->takes_model)
    call->model = *next++;
  if (command->takes_files && *next == NULL && command->takes_model && g_file_test (call->model, G_FILE_TEST_EXISTS) &&
      !ft_path_is_project (call->model))
    return ft_fail (error, FT_ERROR_USAGE, "“%s” needs a model and then measurements, as in: %s serine FILE...",
                    command->name, command->name);
  if (command->takes_files && *next == NULL && !(command->takes_model && ft_path_is_project (call->model)))
    return ft_fail (error, FT_ERROR_USAGE,
                    command->flags & FT_FLAG_BIT (FT_FLAG_SAMPLES) ? "“%s” needs at least one file of measurements."
                                                                   : "“%s” needs a file.",
                    command->name);
  if (!command->takes_files && *next != NULL)
    return ft_fail (error, FT_ERROR_USAGE, "“%s” takes only a model, so “%s” is one argument too many.", command->name,
                    *next);
  call->files = (const char *const *) next;
  return TRUE;
}

gboolean
ft_call_parse (FtCall *call, const FtCommand *command, char **argv, GError **error)
{
  double n_threads = 0.0;

  call->command = command;
  call->options = ft_options_new ();
  call->minutes = (double) NAN;
  call->arguments = g_strdupv (argv);
  if (!parse_flags (call, error) || !take_operands (call, error) || !parse_figure_flags (call, error) ||
      !parse_number (call, FT_FLAG_THREADS, FT_OPTION_INTEGER, (FtRange){ 1, MAX_THREADS }, &n_threads, error) ||
      !parse_number (call, FT_FLAG_MINUTES, FT_OPTION_NUMBER, (FtRange){ 0, MAX_MINUTES }, &call->minutes, error))
    return FALSE;
  call->n_threads = (guint) n_threads;
  return TRUE;
}

const char *const *
ft_call_list_own_flag (const FtCall *call, const FtFlagSpec *flag)
{
  static const char *const none[] = { NULL };
  const FtFlagSpec *const *flags = call->command->own_flags;

  for (size_t i = 0; flags != NULL && flags[i] != NULL; i++)
    if (flags[i] == flag && call->own_flags[i] != NULL)
      return (const char *const *) call->own_flags[i];
  return none;
}

const char *
ft_call_get_own_flag (const FtCall *call, const FtFlagSpec *flag)
{
  const char *last = NULL;

  for (const char *const *value = ft_call_list_own_flag (call, flag); *value != NULL; value++)
    last = *value;
  return last;
}

void
ft_call_clear (FtCall *call)
{
  for (size_t flag = 0; flag < FT_N_FLAGS; flag++)
    g_clear_pointer (&call->flags[flag], g_free);
  for (size_t i = 0; i < FT_MAX_OWN_FLAGS; i++)
    g_clear_pointer (&call->own_flags[i], g_strfreev);
  g_clear_pointer (&call->options, ft_options_unref);
  g_clear_pointer (&call->arguments, g_strfreev);
}
