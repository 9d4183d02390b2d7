#include "ui/shell/theme.h"

#include "ui/widgets/tone.h"

#include <QApplication>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolTip>

namespace yendor::ui {
namespace {

struct ThemeColours {
    QColor window;
    QColor base;
    QColor button;
    QColor text;
    QColor highlight;
};

/// Fusion outlines with a shade darker than the window, which in a dark palette leaves an empty check box unseen.
class OutlinedFusion : public QProxyStyle
{
public:
    OutlinedFusion()
        : QProxyStyle("fusion")
    {
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        const bool indicator = element == PE_IndicatorCheckBox || element == PE_IndicatorRadioButton
                               || element == PE_IndicatorItemViewItemCheck;
        if (!indicator || !isDark(option->palette)) {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
            return;
        }
        QStyleOptionButton outlined;
        outlined.QStyleOption::operator=(*option);
        outlined.palette.setColor(QPalette::Window, mutedColour(option->palette));
        QProxyStyle::drawPrimitive(element == PE_IndicatorRadioButton ? element : PE_IndicatorCheckBox, &outlined,
                                   painter, widget);
    }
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
    palette.setColor(QPalette::Highlight, colours.highlight);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, toneColour(Tone::Neutral, palette));
    palette.setColor(QPalette::LinkVisited, toneColour(Tone::Neutral, palette));
    return palette;
}

} // namespace

void applyTheme(Theme theme)
{
    static const QString systemStyle = QApplication::style()->name();
    static const QPalette systemToolTips = QToolTip::palette();
    const bool restyled = dynamic_cast<OutlinedFusion*>(QApplication::style()) != nullptr;
    if (theme == Theme::System) {
        if (restyled) {
            QApplication::setStyle(systemStyle);
            QApplication::setPalette(QPalette()); // sets no role, so all follow the system again
            QToolTip::setPalette(systemToolTips);
        }
        if (QPalette links; links.color(QPalette::Link) == Qt::blue) { // Qt's fallback, which glares
            links.setColor(QPalette::Link, toneColour(Tone::Neutral, links));
            QApplication::setPalette(links);
        }
        return;
    }
    if (!restyled) {
        QApplication::setStyle(new OutlinedFusion);
    }
    const QPalette palette =
        theme == Theme::Dark
            ? themePalette(
                  {.window = 0x303338, .base = 0x202226, .button = 0x41454c, .text = 0xe6e7e9, .highlight = 0x3570b8})
            : themePalette(
                  {.window = 0xf0f0f1, .base = 0xffffff, .button = 0xf0f0f1, .text = 0x1b1c1e, .highlight = 0x2f74c0});
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

} // namespace yendor::ui
