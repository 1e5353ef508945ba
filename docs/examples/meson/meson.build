project('queue', 'c')

# An installed copy, or else the one in subprojects/soloshmem.
soloshmem = dependency('soloshmem', fallback: 'soloshmem')
oshrun = find_program(soloshmem.get_variable(pkgconfig: 'oshrun', default_value: 'oshrun'))

work_queue = executable('work_queue', '../work_queue.c', dependencies: soloshmem)
foreach pes : ['1', '2', '5']
  test('queue.np' + pes, oshrun, args: ['-np', pes, '--check', work_queue])
endforeach
