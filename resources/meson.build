app_resources = gnome.compile_resources('ft-app-resources', 'app.gresource.xml',
  source_dir: ['.', '../ui', '../data'],
  c_name: 'ft_app',
)

foreach suffix, folder : {'desktop': 'applications', 'metainfo.xml': 'metainfo', 'xml': 'mime/packages'}
  i18n.merge_file(
    input: 'org.fluxtwin.Fluxtwin.@0@.in'.format(suffix),
    output: 'org.fluxtwin.Fluxtwin.' + suffix,
    type: suffix == 'desktop' ? 'desktop' : 'xml',
    po_dir: '../po',
    install: true,
    install_dir: get_option('datadir') / folder,
  )
endforeach
install_data('icons/org.fluxtwin.Fluxtwin.svg', install_dir: get_option('datadir') / 'icons/hicolor/scalable/apps')
install_data('fluxtwin-cli.bash', rename: 'fluxtwin-cli', install_dir: get_option('datadir') / 'bash-completion/completions')
gnome.post_install(gtk_update_icon_cache: true, update_desktop_database: true, update_mime_database: true)
