launcher_libraries = [dependency('hwloc', version: '>=2.5'), dependency('liburing', version: '>=2.0'),
  dependency('libdw', version: '>=0.186'), dependency('jansson', version: '>=2.13'),
  dependency('zlib', version: '>=1.2')]
launcher_headers = include_directories('.', '../src', '../include')

page_files = {
  'page.html': ['page.html'],
  'page.css': ['page.css'],
  'page.js': ['data.js', 'elements.js', 'tip.js', 'words.js', 'steps.js', 'tables.js', 'view.js', 'lanes.js',
    'picker.js', 'timeline.js', 'traffic.js', 'main.js'],
}
page_parts = []
foreach part, names : page_files
  inputs = []
  foreach name : names
    inputs += 'profile/page' / name
  endforeach
  page_parts += custom_target(input: inputs, output: part + '.inc', capture: true,
    command: ['sh', '-c', 'od -An -v -tu1 "$@" | sed -E "s/[0-9]+/&,/g"', 'sh', '@INPUT@'])
endforeach

launcher_main = files('main.c')
launcher = declare_dependency(include_directories: launcher_headers,
  dependencies: launcher_libraries,
  link_with: static_library('launcher', page_parts, include_directories: launcher_headers,
    dependencies: launcher_libraries, link_with: common,
    sources: files(run_command(list_sources, '.', '--except', 'main.c', check: true).stdout().split())))
