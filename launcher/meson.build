launcher_libraries = [dependency('hwloc', version: '>=2.5'), dependency('liburing', version: '>=2.0'),
  dependency('libdw', version: '>=0.186'), dependency('jansson', version: '>=2.13'),
  dependency('zlib', version: '>=1.2')]
launcher_headers = include_directories('.', '../src')

page_files = {
  'page.html': ['page.html'],
  'page.css': ['page.css'],
  'page.js': ['data.js', 'elements.js', 'tip.js', 'words.js', 'tables.js', 'view.js', 'lanes.js',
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
    dependencies: launcher_libraries, link_with: common, sources: files(
  'common.c', 'run/loop.c', 'modes/repeat.c', 'run/signals.c', 'run/supervisor.c',
  'diagnose/crash.c', 'diagnose/debugging.c', 'diagnose/findings.c', 'diagnose/sources.c',
  'diagnose/source_text.c', 'diagnose/unchecked.c', 'diagnose/waits.c',
  'modes/explore/complete.c', 'modes/explore/explore.c', 'modes/explore/replay.c', 'modes/explore/runner.c',
  'modes/explore/schedule.c', 'modes/explore/search.c', 'modes/explore/shrink.c',
  'options/network.c', 'profile/prediction.c', 'modes/scaling.c',
  'options/hosts.c', 'options/modes.c', 'options/options.c', 'options/unit_tests.c',
  'run/files.c', 'run/output.c', 'run/sink.c',
  'profile/advice.c', 'profile/chrome.c', 'profile/page.c', 'profile/profile.c',
  'profile/statistics.c', 'profile/summary.c', 'profile/timeline.c',
  'run/debugger.c', 'run/rendezvous.c', 'run/placement.c', 'run/processes.c', 'run/program.c',
)))
