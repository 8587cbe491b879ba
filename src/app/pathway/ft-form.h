/* ft-form.h: a column of controls, each bound to one value of a workbench's model.
 * A control edits a copy of the model, which is checked and then committed; if that fails it says why and nothing
 * changes. A form is made for the parts that a model has, so the inspector makes another when those change. */
#pragma once

#include "app/pathway/ft-workbench.h"
#include "app/widgets/ft-range-field.h"

/* Which value a control stands for: an index of a part and, where it matters, one within it. */
typedef struct
{
  size_t part;
  size_t item;
} FtSlot;

/* Labels and hints are marked with N_(). A name is that of the widget, with "-2" and so on after it if repeated. */
typedef struct
{
  const char *name;
  const char *label;
  const char *hint;
} FtCaption;

typedef char *(*FtDupTextFunc) (const FtModel *model, FtSlot slot);

/* Has either @locate, for text that is stored as typed, or the other two. */
typedef struct
{
  FtCaption caption;
  const char **(*locate) (FtModel *model, FtSlot slot);
  FtDupTextFunc dup;
  gboolean (*set) (FtModel *model, FtSlot slot, const char *text, GError **error);
  gboolean may_be_empty;
} FtTextControl;

typedef struct
{
  FtCaption caption;
  FtRange *(*locate) (FtModel *model, FtSlot slot);
  size_t (*get_parameter) (const FtModel *model, FtSlot slot); /* For a histogram of the twins, or NULL. */
} FtRangeControl;

typedef struct
{
  FtCaption caption;
  gboolean (*get) (const FtModel *model, FtSlot slot);
  void (*set) (FtModel *model, FtSlot slot, gboolean is_on);
} FtCheckControl;

typedef struct
{
  FtCaption caption;
  size_t (*list) (const FtModel *model, FtSlot slot, GStrvBuilder *choices); /* Returns the present choice. */
  void (*set) (FtModel *model, FtSlot slot, size_t choice);
} FtChoiceControl;

typedef struct
{
  FtCaption caption;
  gboolean (*act) (FtModel *model, FtSlot slot, GError **error);
  const char *icon; /* Shown in place of the label, unless NULL. */
} FtButtonControl;

#define FT_TYPE_FORM (ft_form_get_type ())
G_DECLARE_FINAL_TYPE (FtForm, ft_form, FT, FORM, GtkBox)

/* The form for the workbench's selection. */
FtForm *ft_form_new (FtWorkbench *workbench);

/* Whether it still suits the workbench's selection and model. */
gboolean ft_form_is_current (FtForm *self);

/* Shows the present values. */
void ft_form_show (FtForm *self);

/* Applies whatever has been typed, and then takes no more edits. */
void ft_form_close (FtForm *self);

/* The name of the control that has the focus, or NULL. */
const char *ft_form_get_focus (FtForm *self);
gboolean ft_form_set_focus (FtForm *self, const char *name);

/* For filling a form. Controls must be static. Each returns the widget that it has appended. */
GtkWidget *ft_form_add_text (FtForm *self, const FtTextControl *control, FtSlot slot);
GtkWidget *ft_form_add_range (FtForm *self, const FtRangeControl *control, FtSlot slot, const char *unit,
                              FtRangeStyle style);
GtkWidget *ft_form_add_check (FtForm *self, const FtCheckControl *control, FtSlot slot);
GtkWidget *ft_form_add_choice (FtForm *self, const FtChoiceControl *control, FtSlot slot);
GtkWidget *ft_form_add_button (FtForm *self, const FtButtonControl *control, FtSlot slot);
GtkWidget *ft_form_add_label (FtForm *self, FtDupTextFunc dup, FtSlot slot, const char *classes);
GtkWidget *ft_form_add_link (FtForm *self, FtSelectedKind kind, size_t index);
GtkWidget *ft_form_add_heading (FtForm *self, const char *text);
GtkWidget *ft_form_add_note (FtForm *self, const char *text);

/* What is added goes into a row, or a framed card, until the matching ft_form_end(). */
void ft_form_begin_row (FtForm *self);
void ft_form_begin_card (FtForm *self);
void ft_form_end (FtForm *self);

/* What fills each kind of form. */
void ft_form_fill_model (FtForm *self, const FtModel *model);
void ft_form_fill_questions (FtForm *self, const FtModel *model);
void ft_form_fill_metabolite (FtForm *self, const FtModel *model, size_t metabolite);
void ft_form_fill_reaction (FtForm *self, const FtModel *model, size_t reaction);

/* Controls that more than one form has. The part of their slot is a metabolite. */
extern const FtCheckControl ft_boundary_control;
extern const FtCheckControl ft_measured_control;
extern const FtButtonControl ft_group_sources_control;
