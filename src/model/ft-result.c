#include "model/ft-result.h"

#include "config.h"

FtResult *
ft_result_new (const char *analysis, const FtInputs *inputs, FtTableSet *tables)
{
  FtResult *self = g_atomic_rc_box_new0 (FtResult);

  self->analysis = g_intern_string (analysis);
  self->version = g_intern_static_string (FT_VERSION);
  self->inputs = ft_inputs_copy (inputs);
  self->tables = ft_table_set_ref (tables);
  return self;
}

FtResult *
ft_result_ref (FtResult *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_result (FtResult *self)
{
  ft_inputs_clear (&self->inputs);
  ft_table_set_unref (self->tables);
}

void
ft_result_unref (FtResult *self)
{
  g_atomic_rc_box_release_full (self, (GDestroyNotify) clear_result);
}

const char *
ft_result_read_text (const FtResult *self, const char *table, size_t row, const char *column)
{
  return ft_table_read_text (ft_table_set_get_table (self->tables, table), row, column);
}

double
ft_result_read_number (const FtResult *self, const char *table, size_t row, const char *column)
{
  return ft_table_read_number (ft_table_set_get_table (self->tables, table), row, column);
}

FtInputs
ft_inputs_copy (const FtInputs *inputs)
{
  return (FtInputs){
    .model = ft_model_ref (inputs->model),
    .samples = inputs->samples != NULL ? ft_samples_ref (inputs->samples) : NULL,
    .options = ft_options_ref (inputs->options),
    .assets = inputs->assets != NULL ? ft_assets_ref (inputs->assets) : NULL,
  };
}

void
ft_inputs_clear (FtInputs *inputs)
{
  g_clear_pointer (&inputs->model, ft_model_unref);
  g_clear_pointer (&inputs->samples, ft_samples_unref);
  g_clear_pointer (&inputs->options, ft_options_unref);
  g_clear_pointer (&inputs->assets, ft_assets_unref);
}
