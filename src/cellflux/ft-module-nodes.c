#include "cellflux/ft-module-nodes.h"

#include "model/ft-formula.h"

typedef enum
{
  FATTY_ACIDS,
  PURINES,
  PYRIMIDINES,
  STEROIDS,
  N_CLASSES,
} Class;

typedef struct
{
  gboolean is_known;
  guint c, h, n, o, p, s;
} Atoms;

static const char *const pools[N_CLASSES][2] = {
  [FATTY_ACIDS] = { "fatty_acids", "Fatty acids" },
  [PURINES] = { "purines", "Purines" },
  [PYRIMIDINES] = { "pyrimidines", "Pyrimidines" },
  [STEROIDS] = { "steroids", "Steroids" },
};

/* By BiGG id or by name: what carries energy, electrons or a group from one reaction to another and comes back. */
static const char *const cofactors[] = {
  "atp",       "adp",    "nad",    "nad+",  "nadh",  "nadp",       "nadp+",       "nadph",
  "fad",       "fadh2",  "fmn",    "fmnh2", "coa",   "coenzyme a", "acp",         "thf",
  "dhf",       "q8",     "q8h2",   "q10",   "q10h2", "ubiquinone", "ubiquinol",   "mqn8",
  "mql8",      "ficytc", "focytc", "trdox", "trdrd", "etfox",      "etfrd",       "crn",
  "carnitine", "co2",    "hco3",   "h",     "h+",    "h2o",        "water",       "o2",
  "pi",        "ppi",    "nh4",    "nh3",   "thbpt", "dhbpt",      "bicarbonate", "tetrahydrofolate",
  NULL,
};

static const char *const steroid_stems[] = {
  "stero", "cholest", "pregn", "andro", "estr", "cortis", "cholate", "cholic"
};

static Atoms
count_atoms (const char *text)
{
  FtFormula formula = { 0 };

  /* R and X stand for the rest of a large molecule. */
  if (*text == '\0' || !ft_formula_add (&formula, text, NULL) ||
      ft_formula_count (&formula, "R") + ft_formula_count (&formula, "X") > 0)
    return (Atoms){ 0 };
  return (Atoms){ TRUE,
                  ft_formula_count (&formula, "C"),
                  ft_formula_count (&formula, "H"),
                  ft_formula_count (&formula, "N"),
                  ft_formula_count (&formula, "O"),
                  ft_formula_count (&formula, "P"),
                  ft_formula_count (&formula, "S") };
}

static gboolean
has_steroid_name (const FtMetabolite *metabolite)
{
  g_autofree char *name = g_ascii_strdown (metabolite->name, -1);

  for (size_t i = 0; i < G_N_ELEMENTS (steroid_stems); i++)
    if (strstr (name, steroid_stems[i]) != NULL)
      return TRUE;
  return FALSE;
}

/* N_CLASSES for none. The counts allow for any charge. */
static Class
classify (const FtMetabolite *metabolite, Atoms a)
{
  const gboolean is_free_acid = a.n + a.p + a.s == 0 && a.c >= 8 && a.o == 2 && 2 * a.h >= 3 * a.c - 4;
  const gboolean is_acyl_coa = a.c >= 29 && a.n == 7 && a.p == 3 && a.s == 1 && a.o <= 18;
  const gboolean is_acyl_carnitine = a.c >= 15 && a.n == 1 && a.o == 4 && a.p + a.s == 0 && 2 * a.h >= 3 * a.c;

  if (a.c >= 18 && has_steroid_name (metabolite))
    return STEROIDS;
  if (is_free_acid || is_acyl_coa || is_acyl_carnitine)
    return FATTY_ACIDS;
  if (a.s == 0 && (a.n == 4 || a.n == 5) && ((a.c == 10 && a.h <= 16 && a.o >= 3) || (a.c == 5 && a.h <= 5)))
    return PURINES;
  if (a.s == 0 && (a.n == 2 || a.n == 3) && (a.c == 9 || a.c == 10) && a.p > 0 && a.h <= 17)
    return PYRIMIDINES;
  return N_CLASSES;
}

/* An id may end with its compartment, as "atp_c" and "atp[c]" do. */
static gboolean
is_cofactor (const FtMetabolite *metabolite)
{
  g_autofree char *name = g_ascii_strdown (metabolite->name, -1);
  g_autofree char *stem = g_ascii_strdown (metabolite->id, -1);

  stem[strcspn (stem, "_[(")] = '\0';

  const char *suffix = metabolite->id + strlen (stem);

  return g_strv_contains (cofactors, name) || (strlen (suffix) <= strlen ("[c]") && g_strv_contains (cofactors, stem));
}

FtModuleNode *
ft_module_nodes_new (const FtModel *model)
{
  FtModuleNode *nodes = g_new0 (FtModuleNode, model->n_metabolites + 1);
  g_autofree Class *classes = g_new (Class, model->n_metabolites + 1);
  size_t sizes[N_CLASSES + 1] = { 0 };
  size_t firsts[N_CLASSES + 1] = { 0 };

  for (size_t i = 0; i < model->n_metabolites; i++)
    {
      const FtMetabolite *metabolite = &model->metabolites[i];
      const Atoms atoms = count_atoms (metabolite->formula);

      nodes[i].node = (atoms.is_known && atoms.c == 0) || is_cofactor (metabolite) ? FT_NONE : i;
      classes[i] = metabolite->is_boundary ? N_CLASSES : classify (metabolite, atoms);
      if (sizes[classes[i]]++ == 0)
        firsts[classes[i]] = i;
    }

  /* In a pool of purines, ATP cancels against ADP or AMP, and counts only where it is built into something. */
  for (size_t i = 0; i < model->n_metabolites; i++)
    if (classes[i] != N_CLASSES && sizes[classes[i]] >= FT_LEAST_POOL)
      nodes[i] = (FtModuleNode){ firsts[classes[i]], g_intern_static_string (pools[classes[i]][0]),
                                 g_intern_string (pools[classes[i]][1]) };
  return nodes;
}
