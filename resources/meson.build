app_resources = gnome.compile_resources('ft-app-resources', 'app.gresource.xml',
  source_dir: ['.', '../ui', '../data'],
  c_name: 'ft_app',
)

install_data('org.fluxtwin.Fluxtwin.desktop', install_dir: get_option('datadir') / 'applications')
install_data('icons/org.fluxtwin.Fluxtwin.svg', install_dir: get_option('datadir') / 'icons/hicolor/scalable/apps')
install_data('org.fluxtwin.Fluxtwin.xml', install_dir: get_option('datadir') / 'mime/packages')
install_data('org.fluxtwin.Fluxtwin.metainfo.xml', install_dir: get_option('datadir') / 'metainfo')
install_data('fluxtwin-cli.bash', rename: 'fluxtwin-cli', install_dir: get_option('datadir') / 'bash-completion/completions')
gnome.post_install(gtk_update_icon_cache: true, update_desktop_database: true, update_mime_database: true)
