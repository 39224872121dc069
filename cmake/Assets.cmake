# Copies what ships to where the programs look for it.
set(assets_out ${share_folder}/scorchcore)
set(asset_copies "")

function(scorchcore_copy_asset source name)
  add_custom_command(OUTPUT ${assets_out}/${name}
    COMMAND ${CMAKE_COMMAND} -E copy ${source} ${assets_out}/${name}
    DEPENDS ${source} COMMENT "Copying ${name}" VERBATIM)
  set(asset_copies ${asset_copies} ${assets_out}/${name} PARENT_SCOPE)
endfunction()

file(GLOB_RECURSE asset_names CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/assets assets/*)
list(FILTER asset_names EXCLUDE REGEX "^source/")
foreach(name IN LISTS asset_names)
  scorchcore_copy_asset(${PROJECT_SOURCE_DIR}/assets/${name} ${name})
endforeach()

# Fonts come from packages, and travel with their licences.
macro(scorchcore_copy_font file folder)
  find_file(FONT_${file} ${file} PATH_SUFFIXES share/fonts/${folder} fonts REQUIRED)
  scorchcore_copy_asset(${FONT_${file}} fonts/${file})
endmacro()
macro(scorchcore_copy_font_licence package)
  find_file(LICENCE_${package} copyright PATH_SUFFIXES share/doc/${package})
  if(LICENCE_${package})
    scorchcore_copy_asset(${LICENCE_${package}} fonts/${package}.licence.txt)
  endif()
endmacro()
scorchcore_copy_font(Inter-Regular.otf opentype/inter)
scorchcore_copy_font(Inter-SemiBold.otf opentype/inter)
scorchcore_copy_font(DejaVuSansMono.ttf truetype/dejavu)
scorchcore_copy_font(forkawesome-webfont.ttf truetype/fork-awesome)
scorchcore_copy_font_licence(fonts-inter)
scorchcore_copy_font_licence(fonts-dejavu-core)
scorchcore_copy_font_licence(fonts-fork-awesome)

# An asset that has left the source tree must not linger in the build.
file(GLOB_RECURSE stale_copies ${assets_out}/*)
list(REMOVE_ITEM stale_copies ${asset_copies})
if(stale_copies)
  file(REMOVE ${stale_copies})
endif()

add_custom_target(assets ALL DEPENDS ${asset_copies})
install(DIRECTORY ${assets_out} DESTINATION share)
