# What an installed copy needs besides the library and the launcher.
paths = {}
foreach name, ends : {
  'bin_to_include': [bin_dir, include_dir],
  'bin_to_library': [bin_dir, library_dir],
  'library_to_include': [library_dir, include_dir],
}
  paths += {name: run_command(relative_path, ends, check: true).stdout().strip()}
endforeach

foreach name, wrapped : wrappers
  configure_file(input: '../oshcc.in', output: name, install_dir: bin_dir,
    install_mode: 'rwxr-xr-x', configuration: {
      'NAME': name, 'COMPILER_VARIABLE': wrapped[0], 'COMPILER': wrapped[1],
      'INCLUDE_DIR': paths['bin_to_include'], 'LIBRARY_DIR': paths['bin_to_library']})
endforeach

install_subdir('../../include', install_dir: include_dir, strip_directory: true)

import('pkgconfig').generate(name: 'SoloSHMEM', filebase: 'soloshmem', subdirs: 'soloshmem',
  description: 'OpenSHMEM 1.6 for one Linux machine', extra_cflags: ['-pthread', '-fno-plt'],
  libraries: [library, '-Wl,-rpath,${libdir}', '-pthread'],
  variables: {'oshrun': '${prefix}' / get_option('bindir') / 'oshrun'})

foreach name : ['SoloSHMEMConfig.cmake', 'SoloSHMEMConfigVersion.cmake']
  configure_file(input: name + '.in', output: name, format: 'cmake@',
    install_dir: library_dir / 'cmake/SoloSHMEM', configuration: {
      'VERSION': meson.project_version(),
      'LIBRARY_TO_BIN': library_to_bin, 'LIBRARY_TO_INCLUDE': paths['library_to_include']})
endforeach

install_man('oshrun.1', 'oshcc.1', 'oshc++.1', 'soloshmem.7')
foreach name : ['oshrun', 'oshcc', 'oshc++']
  install_data('completion.bash', rename: name,
    install_dir: get_option('datadir') / 'bash-completion/completions')
endforeach
