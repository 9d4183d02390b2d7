#include "ui/shell/theme.h"

#include "ui/widgets/flatstyle.h"
#include "ui/widgets/tone.h"

#include <QApplication>
#include <QToolTip>

namespace yendor::ui {
namespace {

struct ThemeColours {
    QColor window;
    QColor base;
    QColor button;
    QColor text;
};

QPalette themePalette(const ThemeColours& colours)
{
    QPalette palette(colours.button, colours.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, blend(colours.window, colours.text, 0.42));
    }
    palette.setColor(QPalette::Base, colours.base);
    palette.setColor(QPalette::Disabled, QPalette::Base, colours.window);
    palette.setColor(QPalette::Disabled, QPalette::Light, colours.window); // no etched shadow on disabled text
    palette.setColor(QPalette::AlternateBase, blend(colours.base, colours.text, 0.035));
    palette.setColor(QPalette::ToolTipBase, colours.button);
    palette.setColor(QPalette::PlaceholderText, blend(colours.base, colours.text, 0.55));
    palette.setColor(QPalette::Highlight, toneFill(Tone::Neutral));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, toneColour(Tone::Neutral, palette));
    palette.setColor(QPalette::LinkVisited, toneColour(Tone::Neutral, palette));
    return palette;
}

} // namespace

void applyTheme(Theme theme)
{
    static const bool systemIsDark = isDark(QApplication::palette());
    if (!dynamic_cast<FlatStyle*>(QApplication::style())) {
        QApplication::setStyle(new FlatStyle);
    }
    const QPalette palette =
        theme == Theme::Dark || (theme == Theme::System && systemIsDark)
            ? themePalette({.window = 0x1b1e24, .base = 0x262a32, .button = 0x313640, .text = 0xe8eaee})
            : themePalette({.window = 0xf3f4f6, .base = 0xffffff, .button = 0xffffff, .text = 0x1b1f27});
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

} // namespace yendor::ui
