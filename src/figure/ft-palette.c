#include "figure/ft-palette.h"

FtColour
ft_colour_from_hex (guint32 rgb)
{
  return (FtColour){ (float) (rgb >> 16) / 255, (float) (rgb >> 8 & 0xff) / 255, (float) (rgb & 0xff) / 255, 1 };
}

FtColour
ft_palette_get_ink (FtTheme theme, FtInk ink)
{
  /* Light, then dark. */
  static const guint32 inks[][2] = {
    [FT_INK_PAPER] = { 0xffffff, 0x1e1e1e },     [FT_INK_TEXT] = { 0x22262a, 0xf2f2f2 },
    [FT_INK_DIM] = { 0x62666b, 0xb0b3b8 },       [FT_INK_GRID] = { 0xe4e5e7, 0x3c3d40 },
    [FT_INK_SELECTION] = { 0x3584e4, 0x78aeed }, [FT_INK_WARNING] = { 0xb3122b, 0xff7b72 },
    [FT_INK_FIRST] = { 0xd55e00, 0xe8731a },     [FT_INK_SECOND] = { 0x56b4e9, 0x56b4e9 },
    [FT_INK_MEASURED] = { 0x77767f, 0x8f8e96 },  [FT_INK_TWIN] = { 0x99c1f1, 0x78aeed },
  };

  return ft_colour_from_hex (inks[ink][theme]);
}

FtColour
ft_palette_get_series (size_t index)
{
  /* Grey stands in for black, which a dark theme would hide. */
  static const guint32 hues[] = { 0x0072b2, 0xe69f00, 0x009e73, 0xcc79a7, 0x56b4e9, 0xd55e00, 0xf0e442, 0x808080 };
  static const float shades[] = { 1.0F, 0.65F, 0.4F };
  const FtColour hue = ft_colour_from_hex (hues[index % G_N_ELEMENTS (hues)]);
  const float shade = shades[index / G_N_ELEMENTS (hues) % G_N_ELEMENTS (shades)];

  return (FtColour){ hue.red * shade, hue.green * shade, hue.blue * shade, 1 };
}

FtColour
ft_palette_get_source (const FtModel *model, size_t group, size_t source)
{
  g_autoptr (GHashTable) earlier = g_hash_table_new (g_str_hash, g_str_equal);
  const char *wanted = model->groups[group].sources[source].name;

  for (size_t i = 0; i <= group; i++)
    for (size_t j = 0; j < model->groups[i].n_sources; j++)
      {
        const char *name = model->groups[i].sources[j].name;

        if (g_str_equal (name, wanted))
          return ft_palette_get_series (g_hash_table_size (earlier));
        g_hash_table_add (earlier, (gpointer) name);
      }
  g_assert_not_reached ();
}

FtColour
ft_colour_mix (FtColour from, FtColour to, double fraction)
{
  const float part = (float) fraction;

  return (FtColour){ from.red + part * (to.red - from.red), from.green + part * (to.green - from.green),
                     from.blue + part * (to.blue - from.blue), 1 };
}

FtColour
ft_colour_fade (FtColour colour, double opacity)
{
  colour.alpha *= (float) opacity;
  return colour;
}

FtColour
ft_colour_get_contrast (FtColour background)
{
  const float luma = 0.299F * background.red + 0.587F * background.green + 0.114F * background.blue;

  return ft_palette_get_ink (FT_THEME_LIGHT, luma > 0.55F ? FT_INK_TEXT : FT_INK_PAPER);
}
