/* ft-report-private.h: what the sections of a report share. */
#pragma once

#include "report/ft-document.h"
#include "report/ft-report.h"

typedef struct
{
  FtDocument *document;
  const FtProject *project;
  const FtRun *run;
  FtModel *model;             /* That the results were made with, which the project may have edited since. */
  const FtResult *prediction; /* Either may be NULL. */
  const FtResult *training;
} FtReport;

/* Adds @figure, and frees it. It is left out if the report has been cancelled. */
void ft_report_take_figure (const FtReport *self, FtFigure *figure);

/* Says so if the result of @analysis is out of date. */
void ft_report_add_staleness (const FtReport *self, const FtAnalysis *analysis);

/* Each adds a section, or nothing if there is nothing for it to show. */
void ft_report_add_summary (const FtReport *self);
void ft_report_add_cohort (const FtReport *self);
void ft_report_add_statistics (const FtReport *self);
void ft_report_add_scenarios (const FtReport *self);
void ft_report_add_fit (const FtReport *self);
void ft_report_add_mthf (const FtReport *self);
void ft_report_add_widening (const FtReport *self);
void ft_report_add_methods (const FtReport *self);
void ft_report_add_bounds (const FtReport *self);
void ft_report_add_patients (const FtReport *self);

/* What follows the figure of @result, if it is one of growth or of single-cell fluxes. */
void ft_report_add_cell_shares (const FtReport *self, const FtResult *result);
void ft_report_add_growth_details (const FtReport *self, const FtResult *result);

/* A table of the bounds in which @model differs from the report's. */
void ft_report_add_changed_bounds (const FtReport *self, FtModel *model);

/* The samples of each patient, as a GArray of size_t, in order of appearance. A sample without a patient is alone. */
GPtrArray *ft_report_group_by_patient (const FtSamples *samples);
