# Makes the game a Windows program, and packs it as a zip that runs from any folder.
enable_language(RC)
configure_file(packaging/windows/coyote.rc.in packaging/coyote.rc @ONLY)
set_source_files_properties(${PROJECT_BINARY_DIR}/packaging/coyote.rc TARGET_DIRECTORY coyote PROPERTIES OBJECT_DEPENDS
                            "${PROJECT_SOURCE_DIR}/packaging/windows/coyote.manifest;${PROJECT_SOURCE_DIR}/packaging/windows/coyote.ico")
target_sources(coyote PRIVATE ${PROJECT_BINARY_DIR}/packaging/coyote.rc)
set_target_properties(coyote PROPERTIES WIN32_EXECUTABLE ON)

add_executable(coyote_terminal packaging/windows/terminal.cpp)
set_target_properties(coyote_terminal PROPERTIES OUTPUT_NAME coyote SUFFIX .com ARCHIVE_OUTPUT_NAME coyote_terminal)
add_dependencies(coyote coyote_terminal)

install(TARGETS coyote coyote_terminal DESTINATION .)
install(DIRECTORY assets levels docs DESTINATION . PATTERN *.tiled-project EXCLUDE PATTERN *.tiled-session EXCLUDE)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION .)

# Windows would look for a relative command from Tiled's folder, not the project's. Tiled puts quotation marks round both
# the command and %projectpath, which cancel if one holds the other, so the program is named among the arguments.
file(READ levels/coyote.tiled-project tiled_project)
string(REPLACE "\"../build/coyote\"" "\"\"" tiled_project "${tiled_project}")
string(REPLACE "\"arguments\": \"" "\"arguments\": \"%projectpath/../coyote.exe " tiled_project "${tiled_project}")
file(WRITE ${PROJECT_BINARY_DIR}/packaging/coyote.tiled-project "${tiled_project}")
install(FILES ${PROJECT_BINARY_DIR}/packaging/coyote.tiled-project DESTINATION levels)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS levels/coyote.tiled-project)

if(CMAKE_CROSSCOMPILING)
  install(DIRECTORY ${windows_libraries}/licences DESTINATION .)
  foreach(font truetype/quicksand/Quicksand-Bold.ttf opentype/inter/Inter-Regular.otf opentype/inter/Inter-SemiBold.otf)
    cmake_path(GET font PARENT_PATH folder)
    install(FILES /usr/share/fonts/${font} DESTINATION fonts/${folder})
  endforeach()
  foreach(package fonts-quicksand fonts-inter)
    install(FILES /usr/share/doc/${package}/copyright DESTINATION licences RENAME ${package}.txt)
  endforeach()
  # Debian's notices refer to these in place of quoting them.
  foreach(licence Apache-2.0 Artistic CC0-1.0 GPL-2 GPL-3 LGPL-2 LGPL-2.1 MPL-1.1)
    install(FILES /usr/share/common-licenses/${licence} DESTINATION licences/common-licenses RENAME ${licence}.txt)
  endforeach()
endif()

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME coyote-${PROJECT_VERSION}-windows)
set(CPACK_STRIP_FILES ON)
include(CPack)
