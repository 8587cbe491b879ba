# `./dev translate` updates the template and the translations.
catalogues = i18n.gettext(meson.project_name())[0]
