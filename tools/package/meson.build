# What an installed copy needs besides the library and the launcher.
data_dir = get_option('prefix') / get_option('datadir') / 'soloshmem'
paths = {}
foreach name, ends : {
  'bin_to_data': [bin_dir, data_dir],
  'bin_to_include': [bin_dir, include_dir],
  'bin_to_library': [bin_dir, library_dir],
  'pkgconfig_to_prefix': [library_dir / 'pkgconfig', get_option('prefix')],
  'prefix_to_bin': [get_option('prefix'), bin_dir],
  'prefix_to_include': [get_option('prefix'), include_dir],
  'prefix_to_library': [get_option('prefix'), library_dir],
  'library_to_include': [library_dir, include_dir],
}
  paths += {name: run_command(relative_path, ends, check: true).stdout().strip()}
endforeach

foreach name, wrapped : wrappers
  configure_file(input: '../commands/oshcc.in', output: name, install_dir: bin_dir,
    install_mode: 'rwxr-xr-x', configuration: {
      'NAME': name, 'COMPILER_VARIABLE': wrapped[0], 'COMPILER': wrapped[1],
      'VERSION': meson.project_version(),
      'DATA_DIR': paths['bin_to_data'],
      'INCLUDE_DIR': paths['bin_to_include'], 'LIBRARY_DIR': paths['bin_to_library']})
endforeach

install_subdir('../../include', install_dir: include_dir, strip_directory: true)
foreach name : ['shmem.fh', 'shmemx.fh']
  install_data(generated_include_dir / name, install_dir: include_dir)
  install_data(generated_include_dir / 'mpp' / name, install_dir: include_dir / 'mpp')
endforeach
foreach name : ['c', 'c11', 'cxx', 'profiling', 'fortran']
  install_subdir(generated_include_dir / 'shmem' / name, install_dir: include_dir / 'shmem')
endforeach

install_symlink('shmemrun', pointing_to: 'oshrun', install_dir: bin_dir)
foreach name : other_names
  install_symlink(name, pointing_to: '../../libsoloshmem.so.1',
    install_dir: library_dir / 'soloshmem/lib')
endforeach
install_symlink('include', pointing_to: '..' / paths['library_to_include'],
  install_dir: library_dir / 'soloshmem')

configure_file(input: 'soloshmem.pc.in', output: 'soloshmem.pc',
  install_dir: library_dir / 'pkgconfig', configuration: paths + {'version': meson.project_version()})

foreach name : ['SoloSHMEMConfig.cmake', 'SoloSHMEMConfigVersion.cmake']
  configure_file(input: name + '.in', output: name, format: 'cmake@',
    install_dir: library_dir / 'cmake/SoloSHMEM', configuration: {
      'VERSION': meson.project_version(), 'PACKAGE_TO_LIBRARY': '../..',
      'LIBRARY_TO_BIN': library_to_bin, 'LIBRARY_TO_INCLUDE': paths['library_to_include']})
endforeach

install_man('oshrun.1', 'oshcc.1', 'oshverify.1', 'shmem-learn.1', 'soloshmem.7')
foreach name : wrappers.keys() + ['shmemrun']
  if name != 'oshcc'
    install_symlink(name + '.1', pointing_to: name == 'shmemrun' ? 'oshrun.1' : 'oshcc.1',
      install_dir: get_option('mandir') / 'man1')
  endif
endforeach
foreach name : ['oshrun', 'oshcc', 'oshc++', 'oshverify']
  install_data('completion.bash', rename: name,
    install_dir: get_option('datadir') / 'bash-completion/completions')
endforeach
install_data('../commands/calibrate.c', install_dir: data_dir)

foreach command, package : {'shmem-learn': 'tutor', 'oshverify': 'verifier'}
  configure_file(input: '../commands' / command + '.in', output: command, install_dir: bin_dir,
    install_mode: 'rwxr-xr-x', configuration: {'BIN_TO_DATA': paths['bin_to_data']})
  install_subdir('../commands' / package, install_dir: data_dir, exclude_directories: '__pycache__')
endforeach
install_subdir('../commands/python', install_dir: data_dir, exclude_directories: '__pycache__')
install_subdir('../../docs/tutorial', install_dir: data_dir)
