test('install/check-install', find_program('check-install'), args: meson.project_build_root(), protocol: 'tap', timeout: 900)
