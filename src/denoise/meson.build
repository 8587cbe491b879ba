engine_sources += files(
  'ft-closest.c',
  'ft-diffusion.c',
  'ft-exact-axes.c',
  'ft-magic.c',
)
