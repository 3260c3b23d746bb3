set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
  # Designated initialisers leave out members on purpose: those keep their declared defaults.
  add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wno-sign-conversion
                      -Wno-missing-field-initializers)
  # A fused multiply and add rounds differently, so a tape would depend on the processor that the game was built for.
  add_compile_options(-ffp-contract=off)
  # g++ would clear and copy structs with x86's string instructions, which are slow to start: a tenth of a step's time.
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-mstringop-strategy=libcall>)
  endif()
  # In a unity build, plain -Wshadow would hold each file to the private names of the others.
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wshadow=local> $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  # Clang and g++ give one of fmt's templates different names, so Clang cannot take it from Debian's library.
  add_compile_definitions($<$<CXX_COMPILER_ID:Clang>:FMT_HEADER_ONLY>)
  if(COYOTE_SANITIZERS)
    add_compile_options(-fsanitize=${COYOTE_SANITIZERS} -fno-sanitize-recover=all)
    add_link_options(-fsanitize=${COYOTE_SANITIZERS})
  endif()
endif()

if(MINGW)
  add_compile_definitions(SDL_MAIN_HANDLED)
  add_compile_options(-Wa,-mbig-obj)
  # g++ would count on the registers that its own copy of an inline function leaves alone, but the linker may pick another.
  add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:-fno-ipa-ra>)
  # No library of the compiler's need be installed, and a thread has as much stack as on Linux.
  add_link_options(-static LINKER:--stack,8388608)
endif()

set(CMAKE_COMPILE_WARNING_AS_ERROR ${COYOTE_WARNINGS_AS_ERRORS})

# With CMAKE_UNITY_BUILD, a target's files are compiled as one, since most of the time goes to the same headers and
# templates. So a name in an unnamed namespace must be unique in its target. The largest subfolders go by themselves, so
# that a change to one does not take a minute.
function(compile_as_one target)
  get_target_property(sources ${target} SOURCES)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS sources)
    file(STRINGS ${source} goes_alone REGEX "^#define DOCTEST_CONFIG_IMPLEMENT|^void. operator new|^extern \"C\" {")
    if(source MATCHES "/(app/(commands)|scene/(art|kinds)|solver/(windows)|workbench/(panel|moves)|(tiled|editor)/(edit|panes))/")
      string(REGEX REPLACE "/.*" "_part" group ${CMAKE_MATCH_1})
    else()
      set(group whole)
    endif()
    if(NOT goes_alone)
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endif()
  endforeach()
endfunction()
