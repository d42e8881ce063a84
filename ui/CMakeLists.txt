# The icons, embedded under :/icons. The forms are compiled with the views that they lay out.
add_library(bridge_ui STATIC)
target_link_libraries(bridge_ui PRIVATE Qt6::Core)
qt_add_resources(bridge_ui icons
    PREFIX /
    FILES icons/32.png icons/64.png
)
