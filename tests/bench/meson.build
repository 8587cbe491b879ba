executable('draw-twins', 'draw-twins.c', dependencies: engine_dep)
executable('bench-import', 'bench-import.c', dependencies: engine_dep)

executable('bench-canvas', 'bench-canvas.c', '../figure/ft-made-up.c',
  include_directories: '..',
  dependencies: engine_dep,
)

executable('bench-ecoli', 'bench-ecoli.c', dependencies: engine_dep)
executable('make-cells', 'make-cells.c', dependencies: engine_dep)
executable('read-cells', 'read-cells.c', dependencies: engine_dep)

executable('cell-flux-truth', 'cell-flux-truth.c', '../support/ft-test-flux-cells.c',
  '../support/ft-test-flux-pathways.c',
  include_directories: '..',
  dependencies: engine_dep,
)

executable('bench-models', 'bench-models.c', dependencies: engine_dep)
executable('bench-neighbours', 'bench-neighbours.c', dependencies: engine_dep)
executable('growth-trials', 'growth-trials.c', dependencies: engine_dep)
