#include "app/growth/ft-growth-files.h"

#include "app/session/ft-load-job.h"
#include "app/session/ft-run-job.h"
#include "base/ft-i18n.h"
#include "formats/growth/ft-growth-import.h"
#include "project/growth/ft-growth-analyses.h"

/* Files that may be plate maps for the project's curves, or curves in their place. Only reading them tells. */
typedef struct
{
  FtPage *page; /* Its window cancels the job when it goes. */
  GStrv paths;
  gboolean has_curves;
} Offer;

static gboolean
keep (const FtLoad *load, FtTableSet *tables)
{
  g_autoptr (FtTableSet) taken = tables;

  ft_assets_set_attachment (load->loaded, FT_ATTACHMENT_GROWTH, taken);
  return taken != NULL;
}

static gboolean
read_example (const FtLoad *load, GError **error)
{
  return keep (load, ft_growth_attachment_new_example (error));
}

static gboolean
read_files (const FtLoad *load, GError **error)
{
  return keep (load, ft_growth_attachment_load (load->inputs, load->paths, load->warnings, error));
}

static gboolean
read_replacement (const FtLoad *load, GError **error)
{
  return keep (load, ft_growth_attachment_load (&(FtInputs){ 0 }, load->paths, load->warnings, error));
}

static void
start_fitting (FtSession *session)
{
  ft_session_run_analysis (session, &ft_analysis_growth);
}

static const FtLoader example_loader = { "Import growth curves", read_example, start_fitting };
static const FtLoader file_loader = { "Import growth curves", read_files, start_fitting };
static const FtLoader replacement_loader = { "Replace the growth curves", read_replacement, start_fitting };

static void
on_replace (AdwMessageDialog *dialog, const char *response, FtPage *page)
{
  ft_session_load (ft_page_get_session (page), &replacement_loader, g_object_get_data (G_OBJECT (dialog), "paths"));
}

static void
ask (const Offer *offer)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (
      GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (offer->page))), _ ("Replace the Growth Curves?"),
      _ ("A project holds one experiment. To fit several files as one, import them together.")));

  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "risky", _ ("_Replace"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "risky", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response (dialog, "cancel");
  adw_message_dialog_set_close_response (dialog, "cancel");
  g_object_set_data_full (G_OBJECT (dialog), "paths", g_strdupv (offer->paths), (GDestroyNotify) g_strfreev);
  g_signal_connect_object (dialog, "response::risky", G_CALLBACK (on_replace), offer->page, 0);
  gtk_window_present (GTK_WINDOW (dialog));
}

static gboolean
look_for_curves (gpointer payload, const FtRun *run, GError **error)
{
  Offer *offer = payload;

  offer->has_curves = ft_growth_paths_have_curves ((const char *const *) offer->paths);
  return TRUE;
}

static gboolean
ask_or_load (gpointer payload, FtSession *session, GError **error)
{
  const Offer *offer = payload;

  if (offer->has_curves)
    ask (offer);
  else
    ft_session_load (session, &file_loader, (const char *const *) offer->paths);
  return TRUE;
}

static void
free_offer (gpointer payload)
{
  g_strfreev (((Offer *) payload)->paths);
  g_free (payload);
}

void
ft_growth_load_files (GtkWidget *page, const char *const *paths)
{
  static const FtJobKind kind = {
    .title = N_ ("Reading"),
    .failure = N_ ("Could Not Read the Files"),
    .work = look_for_curves,
    .finish = ask_or_load,
    .free_payload = free_offer,
  };
  FtSession *session = ft_page_get_session (FT_PAGE (page));
  const FtInputs *inputs = &ft_session_get_state (session)->inputs;

  if (ft_assets_get_attachment (inputs->assets, FT_ATTACHMENT_GROWTH) == NULL || ft_inputs_have_growth_example (inputs))
    {
      ft_session_load (session, &file_loader, paths);
      return;
    }

  const Offer offer = { FT_PAGE (page), g_strdupv ((GStrv) paths), FALSE };

  ft_session_start_job (session, &kind, FT_DUP (&offer, 1));
}

void
ft_growth_load_example (FtSession *session)
{
  ft_session_load (session, &example_loader, NULL);
}
