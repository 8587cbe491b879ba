project('fluxtwin', 'c',
  version: '1.0.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'buildtype=debugoptimized', 'warning_level=2'],
)

cc = meson.get_compiler('c')
gnome = import('gnome')
i18n = import('i18n')

config = configuration_data()
config.set_quoted('FT_VERSION', meson.project_version())
config.set_quoted('FT_APP_ID', 'org.fluxtwin.Fluxtwin')
config.set_quoted('FT_LOCALEDIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
configure_file(output: 'config.h', configuration: config)

add_project_arguments(
  '-D_GNU_SOURCE',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  # These let loops vectorise without the unsafe parts of -ffast-math.
  '-fopenmp-simd',
  '-fno-math-errno',
  '-fno-trapping-math',
  cc.get_supported_arguments(
    '-Wno-unused-parameter',
    '-Wdouble-promotion',
    '-Wduplicated-cond',
    '-Wfloat-conversion',
    '-Wformat=2',
    '-Wlogical-op',
    '-Wmissing-prototypes',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
  ),
  language: 'c',
)

engine_deps = [
  cc.find_library('m'),
  dependency('gio-2.0', version: '>= 2.74', include_type: 'system'),
  dependency('openblas', include_type: 'system'),
  dependency('lapacke', include_type: 'system'),
  cc.find_library('glpk'),
  # Not through pkg-config, which would put GSL's own slow BLAS beside OpenBLAS.
  cc.find_library('gsl'),
  cc.find_library('sundials_cvode'),
  cc.find_library('sundials_core', required: false),
  # Where SUNDIALS is installed, plain "hdf5" is the MPI build, which is not thread-safe.
  dependency('hdf5-serial', 'hdf5', include_type: 'system'),
  dependency('libxml-2.0', include_type: 'system'),
  dependency('libgsf-1', include_type: 'system'),
  dependency('icu-i18n', include_type: 'system'),
  dependency('icu-uc', include_type: 'system'),
  cc.find_library('csv'),
  cc.find_library('xlsxwriter'),
  dependency('nettle', include_type: 'system'),
  dependency('zlib', include_type: 'system'),
  # Inflates expression matrices several times as fast as zlib.
  dependency('libisal', include_type: 'system'),
  dependency('liblzf', include_type: 'system'),
  dependency('igraph', include_type: 'system'),
  dependency('json-glib-1.0', include_type: 'system'),
  dependency('pangocairo', include_type: 'system'),
]
includes = include_directories('.', 'src')

engine_sources = []
subdir('models')
subdir('data')
subdir('src/base')
subdir('src/model')
subdir('src/learn')
subdir('src/embed')
subdir('src/labelling')
subdir('src/twin')
subdir('src/fit')
subdir('src/coverage')
subdir('src/denoise')
subdir('src/cells')
subdir('src/cellflux')
subdir('src/cobra')
subdir('src/growth')
subdir('src/formats')
subdir('src/figure')
subdir('src/project')
subdir('src/report')

engine = static_library('fluxtwin-engine', engine_sources,
  c_pch: 'src/base/pch/ft-engine-pch.h',
  include_directories: includes,
  dependencies: engine_deps,
)
engine_dep = declare_dependency(link_whole: engine, include_directories: includes, dependencies: engine_deps)

# The programs are declared here so that they land at the top of the build folder.
subdir('src/cli')
mpi = dependency('ompi-c', required: get_option('mpi'), include_type: 'system')
cli = executable('fluxtwin-cli', cli_sources,
  c_args: mpi.found() ? '-DFT_HAVE_MPI' : [],
  dependencies: [engine_dep, mpi],
  install: true,
)

subdir('resources')
subdir('src/app')
fluxtwin = executable('fluxtwin', 'src/app/main.c', dependencies: app_dep, install: true)

subdir('po')
subdir('docs')
if get_option('tests')
  executable('make-example', 'tools/make-example.c', dependencies: engine_dep)
  subdir('tests')
endif
