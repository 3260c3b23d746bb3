# Of vcpkg's libraries, these have no file for pkg-config, or one that would replace our main function.
find_package(imgui CONFIG REQUIRED)
find_package(SDL2 CONFIG REQUIRED)
find_package(SDL2_image CONFIG REQUIRED)
find_package(SDL2_mixer CONFIG REQUIRED)
find_package(SDL2_ttf CONFIG REQUIRED)
find_package(Stb REQUIRED)
find_library(clipper_library polyclipping REQUIRED)
find_library(unibreak_library NAMES unibreak libunibreak REQUIRED)

function(stand_in name)
  add_library(PkgConfig::${name} INTERFACE IMPORTED)
  target_link_libraries(PkgConfig::${name} INTERFACE ${ARGN})
  target_include_directories(PkgConfig::${name} INTERFACE ${VCPKG_INSTALLED_DIR}/${VCPKG_TARGET_TRIPLET}/include)
endfunction()

stand_in(clipper ${clipper_library})
stand_in(unibreak ${unibreak_library})
stand_in(sdl SDL2::SDL2-static SDL2_image::SDL2_image-static SDL2_mixer::SDL2_mixer-static SDL2_ttf::SDL2_ttf-static)

# Its ImGui has the back ends' headers beside the rest.
file(CONFIGURE OUTPUT vcpkg/backends/imgui_impl_sdl.h CONTENT "#include <imgui_impl_sdl.h>\n")
stand_in(imgui imgui::imgui stb)
target_include_directories(PkgConfig::imgui INTERFACE ${PROJECT_BINARY_DIR}/vcpkg)

# Its stb is headers alone.
file(CONFIGURE OUTPUT vcpkg/stb.cpp CONTENT "#include <stb_image.h>\n#include <stb_truetype.h>\n")
add_library(stb STATIC ${PROJECT_BINARY_DIR}/vcpkg/stb.cpp)
target_include_directories(stb SYSTEM PUBLIC ${Stb_INCLUDE_DIR})
target_compile_definitions(stb PRIVATE STB_IMAGE_IMPLEMENTATION STB_TRUETYPE_IMPLEMENTATION STBI_WINDOWS_UTF8)
stand_in(stb stb)
