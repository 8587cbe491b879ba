/* ft-sbml-genes.h: genes, gene rules, the objective and subsystems: SBML's fbc and groups packages, and the notes in
 * which the COBRA Toolbox kept them before those. */
#pragma once

#include "formats/ft-sbml-document.h"
#include "model/ft-gene-rule.h"

/* @node is the model's element, whose reactions have all been read into @model. */
void ft_sbml_read_genes (FtSbmlDocument *document, const xmlNode *node, FtModel *model);
void ft_sbml_read_objective (FtSbmlDocument *document, const xmlNode *node, FtModel *model);
void ft_sbml_read_subsystems (FtSbmlDocument *document, const xmlNode *node, FtModel *model);

/* @node is the reaction's element. */
void ft_sbml_write_rule (xmlNode *node, xmlNs *fbc, const FtModel *model, const FtGeneRules *rules, size_t reaction);

/* @node is the model's element. New ids avoid and join @taken_ids, which are interned. */
void ft_sbml_write_genes (xmlNode *node, xmlNs *fbc, xmlNs *ours, const FtModel *model);
void ft_sbml_write_objective (xmlNode *node, xmlNs *fbc, const FtModel *model, GHashTable *taken_ids);
void ft_sbml_write_subsystems (xmlNode *node, const FtModel *model, GHashTable *taken_ids);
