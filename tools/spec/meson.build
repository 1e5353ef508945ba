# The table of routines, and what is generated from it.
reference_sources = files('routines.py')
foreach name : ['active_sets', 'atomics', 'collectives', 'contents', 'contexts', 'entry', 'extensions',
    'library', 'man', 'memory', 'old_names', 'ordering', 'signals', 'teams', 'transfers', 'waits']
  reference_sources += files('reference' / name + '.py')
endforeach

# The headers are made as the build is configured, so that they exist before anything is compiled.
# Naming the sources makes meson configure again when one of them changes.
generated_include_dir = meson.project_build_root() / 'include'
run_command(python, files('generate_headers.py'), generated_include_dir, reference_sources, check: true)

fortran_bindings = meson.project_build_root() / 'fortran_bindings.c'
run_command(python, files('generate_fortran.py'), generated_include_dir, fortran_bindings,
  files('fortran.py', '../../include/shmem/constants.h'), check: true)

man_pages = custom_target('man pages', output: 'man3', depend_files: reference_sources,
  command: [python, files('generate_reference.py'), 'man', '@OUTPUT@'],
  install: true, install_dir: get_option('mandir'))
