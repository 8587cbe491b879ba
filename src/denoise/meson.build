engine_sources += files(
  'ft-axes.c',
  'ft-closest.c',
  'ft-denoise.c',
  'ft-diffusion.c',
  'ft-enhance.c',
  'ft-gamma-prior.c',
  'ft-lasso.c',
  'ft-magic.c',
  'ft-matrix.c',
  'ft-saver.c',
  'ft-tiles.c',
)
