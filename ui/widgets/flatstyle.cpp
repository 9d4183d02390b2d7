#include "ui/widgets/flatstyle.h"

#include "ui/widgets/look.h"

#include <QPainter>
#include <QStyleOption>

namespace yendor::ui {
namespace {

bool hasFeature(const QStyleOption* option, QStyleOptionButton::ButtonFeature feature)
{
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    return button && button->features.testFlag(feature);
}

bool isMainAction(const QStyleOption* option)
{
    return hasFeature(option, QStyleOptionButton::DefaultButton) && option->state.testFlag(QStyle::State_Enabled);
}

bool showsKeyFocus(const QStyleOption* option)
{
    return option->state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
}

void paintControl(QPainter* painter, const QStyleOption* option, const QColor& fill, bool focused)
{
    const QPalette& palette = option->palette;
    paintPanel(*painter, option->rect, space::controlRadius, fill, blend(fill, palette.color(QPalette::Text), 0.18));
    if (focused) {
        paintFocusRing(*painter, option->rect, space::controlRadius, palette);
    }
}

void paintButton(QPainter* painter, const QStyleOption* option)
{
    const QPalette& palette = option->palette;
    const QColor rest = isMainAction(option)                       ? toneFill(Tone::Neutral)
                        : option->state.testFlag(QStyle::State_On) ? toneBackground(Tone::Neutral, palette)
                                                                   : palette.color(QPalette::Button);
    const double pressed = option->state.testFlag(QStyle::State_Sunken)                               ? 0.12
                           : option->state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled) ? 0.05
                                                                                                      : 0;
    paintControl(painter, option, blend(rest, palette.color(QPalette::Text), pressed), showsKeyFocus(option));
    if (isMainAction(option) && showsKeyFocus(option)) {
        paintPanel(*painter, option->rect.adjusted(2, 2, -2, -2), space::tight, Qt::transparent, Qt::white);
    }
}

constexpr int menuArrowWidth = 24;

bool hasTextAndMenu(const QStyleOptionToolButton* option)
{
    return option && option->features.testFlag(QStyleOptionToolButton::HasMenu) && option->icon.isNull()
           && !option->state.testFlag(QStyle::State_AutoRaise);
}

/// A line sets the arrow apart where the rest of the button has a command of its own.
void paintMenuButton(QPainter* painter, const QStyleOptionToolButton& option)
{
    const QRect label = option.rect.adjusted(0, 0, -menuArrowWidth, 0);
    paintButton(painter, &option);
    if (option.features.testFlag(QStyleOptionToolButton::MenuButtonPopup)) {
        painter->fillRect(label.right(), label.top() + 6, 1, label.height() - 12, lineColour(option.palette));
    }
    paintChevron(*painter, {label.right() + menuArrowWidth / 2.0, label.height() / 2.0}, Qt::DownArrow,
                 mutedColour(option.palette));
    painter->setPen(option.palette.color(QPalette::ButtonText));
    painter->drawText(label.adjusted(space::gap, 0, 0, 0), Qt::AlignVCenter | Qt::TextShowMnemonic, option.text);
}

/// A selected row keeps its own colours, on a tint.
QStyleOptionViewItem softlySelected(const QStyleOptionViewItem& option)
{
    QStyleOptionViewItem soft = option;
    if (option.state.testFlag(QStyle::State_Selected)) {
        soft.palette.setColor(QPalette::Highlight, toneBackground(Tone::Neutral, option.palette));
        soft.palette.setColor(QPalette::HighlightedText, option.palette.color(QPalette::Text));
    }
    return soft;
}

} // namespace

FlatStyle::FlatStyle()
    : QProxyStyle("fusion")
{
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const
{
    const QPalette& palette = option->palette;
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    const auto* item = qstyleoption_cast<const QStyleOptionViewItem*>(option);
    if (element == PE_PanelButtonCommand || element == PE_PanelButtonTool) {
        paintButton(painter, option);
    } else if (element == PE_PanelLineEdit && frame) {
        if (frame->lineWidth > 0) {
            paintControl(painter, option, palette.color(QPalette::Base), option->state.testFlag(State_HasFocus));
        }
    } else if (element == PE_Frame || element == PE_FrameGroupBox) {
        paintPanel(*painter, option->rect, element == PE_Frame ? 2 : space::cardRadius,
                   element == PE_Frame ? QColor(Qt::transparent) : palette.color(QPalette::Base), lineColour(palette));
    } else if (element == PE_PanelItemViewRow && item) {
        const QStyleOptionViewItem soft = softlySelected(*item);
        QProxyStyle::drawPrimitive(element, &soft, painter, widget);
    } else if ((element == PE_IndicatorCheckBox || element == PE_IndicatorRadioButton
                || element == PE_IndicatorItemViewItemCheck)
               && isDark(palette)) {
        // Fusion outlines with a shade darker than the window, which leaves an empty box unseen.
        QStyleOptionButton outlined;
        outlined.QStyleOption::operator=(*option);
        outlined.palette.setColor(QPalette::Window, mutedColour(palette));
        QProxyStyle::drawPrimitive(element == PE_IndicatorRadioButton ? element : PE_IndicatorCheckBox, &outlined,
                                   painter, widget);
    } else if (element != PE_FrameStatusBarItem) {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const
{
    const QPalette& palette = option->palette;
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    const auto* header = qstyleoption_cast<const QStyleOptionHeader*>(option);
    const auto* item = qstyleoption_cast<const QStyleOptionViewItem*>(option);
    if (element == CE_PushButton && button) {
        QStyleOptionButton label = *button;
        if (!hasFeature(option, QStyleOptionButton::Flat)) {
            drawControl(CE_PushButtonBevel, option, painter, widget);
            if (isMainAction(option)) {
                label.palette.setColor(QPalette::ButtonText, Qt::white);
            }
        } else if (option->state.testFlag(State_Enabled)) {
            label.palette.setColor(QPalette::ButtonText, toneColour(Tone::Neutral, palette));
            if (showsKeyFocus(option)) {
                paintFocusRing(*painter, option->rect, space::controlRadius, palette);
            }
        }
        drawControl(CE_PushButtonLabel, &label, painter, widget);
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        painter->fillRect(option->rect, palette.base());
        painter->fillRect(QRect(option->rect.bottomLeft(), option->rect.bottomRight()), lineColour(palette));
    } else if (element == CE_HeaderLabel && header) {
        QStyleOptionHeader muted = *header;
        muted.palette.setColor(QPalette::ButtonText, mutedColour(palette));
        QProxyStyle::drawControl(element, &muted, painter, widget);
    } else if (const auto* box = qstyleoption_cast<const QStyleOptionComboBox*>(option);
               element == CE_ComboBoxLabel && box) {
        QStyleOptionComboBox elided = *box;
        elided.currentText = box->fontMetrics.elidedText(
            box->currentText, Qt::ElideRight, subControlRect(CC_ComboBox, box, SC_ComboBoxEditField, widget).width());
        QProxyStyle::drawControl(element, &elided, painter, widget);
    } else if (element == CE_ItemViewItem && item) {
        const QStyleOptionViewItem soft = softlySelected(*item);
        QProxyStyle::drawControl(element, &soft, painter, widget);
    } else if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
               element == CE_ShapedFrame && frame && frame->frameShape == QFrame::HLine) {
        painter->fillRect(0, option->rect.center().y(), option->rect.width(), 1, lineColour(palette));
    } else if (element != CE_Splitter) {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const
{
    const QPalette& palette = option->palette;
    const auto centreOf = [&](SubControl part) {
        return QRectF(subControlRect(control, option, part, widget)).center();
    };
    if (control == CC_ComboBox) {
        paintControl(painter, option, palette.color(QPalette::Button), option->state.testFlag(State_HasFocus));
        paintChevron(*painter, centreOf(SC_ComboBoxArrow) - QPointF(3, 0), Qt::DownArrow, mutedColour(palette));
    } else if (const auto* spin = qstyleoption_cast<const QStyleOptionSpinBox*>(option)) {
        paintControl(painter, option, palette.color(QPalette::Base), option->state.testFlag(State_HasFocus));
        if (spin->buttonSymbols != QAbstractSpinBox::NoButtons) {
            paintChevron(*painter, centreOf(SC_SpinBoxUp) + QPointF(-2, 2), Qt::UpArrow, mutedColour(palette));
            paintChevron(*painter, centreOf(SC_SpinBoxDown) - QPointF(2, 2), Qt::DownArrow, mutedColour(palette));
        }
    } else if (const auto* tool = qstyleoption_cast<const QStyleOptionToolButton*>(option); hasTextAndMenu(tool)) {
        paintMenuButton(painter, *tool);
    } else if (control == CC_Slider) {
        const QRectF handle = QRectF(-8, -8, 16, 16).translated(centreOf(SC_SliderHandle));
        paintPanel(*painter, QRectF(0, handle.center().y() - 2, option->rect.width(), 4), 2, lineColour(palette));
        paintPanel(*painter, handle, 8, toneFill(Tone::Neutral));
        if (showsKeyFocus(option)) {
            paintFocusRing(*painter, option->rect, space::controlRadius, palette);
        }
    } else if (control == CC_ScrollBar) {
        const QRect slider = subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(2, 2, -2, -2);
        const QWidget* area = widget && widget->parentWidget() ? widget->parentWidget()->parentWidget() : nullptr;
        painter->fillRect(option->rect, area && area->inherits("QScrollArea") ? palette.window() : palette.base());
        paintPanel(*painter, slider, 3,
                   blend(palette.color(QPalette::Window), palette.color(QPalette::Text),
                         option->state.testFlag(State_MouseOver) ? 0.5 : 0.28));
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                                  const QWidget* widget) const
{
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    const int height = option ? option->fontMetrics.height() + 14 : 0;
    switch (type) {
    case CT_PushButton:
        return hasFeature(option, QStyleOptionButton::Flat)
                   ? contents + QSize(space::step, 6)
                   : QSize(contents.width() + 28, std::max(height, contents.height() + space::step));
    case CT_ToolButton:
        if (const auto* tool = qstyleoption_cast<const QStyleOptionToolButton*>(option); hasTextAndMenu(tool)) {
            return {tool->fontMetrics.size(Qt::TextShowMnemonic, tool->text).width() + 20 + menuArrowWidth, height};
        }
        return size;
    case CT_Slider: return {size.width(), height};
    case CT_ComboBox: return {size.width() + space::step, height};
    case CT_LineEdit:
    case CT_SpinBox: return {size.width() + space::tight, height};
    case CT_HeaderSection: return size + QSize(0, space::tight);
    default: return size;
    }
}

QRect FlatStyle::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const
{
    const QRect area = QProxyStyle::subElementRect(element, option, widget);
    return element == SE_LineEditContents ? area.adjusted(space::tight, 0, 0, 0) : area;
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_ScrollBarExtent: return 10;
    case PM_MenuButtonIndicator:
        return widget && widget->inherits("QToolButton") ? menuArrowWidth
                                                         : QProxyStyle::pixelMetric(metric, option, widget);
    case PM_SliderLength: return 16;
    case PM_SplitterWidth: return space::gap;
    case PM_LayoutHorizontalSpacing:
    case PM_LayoutVerticalSpacing: return space::step;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* returned) const
{
    switch (hint) {
    case SH_Slider_AbsoluteSetButtons: return Qt::LeftButton;
    case SH_DialogButtonBox_ButtonsHaveIcons: return 0;
    default: return QProxyStyle::styleHint(hint, option, widget, returned);
    }
}

QIcon FlatStyle::standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const
{
    // Every menu bar asks for this one, and Fusion's would load all the image plugins.
    return icon == SP_ToolBarHorizontalExtensionButton ? QIcon(":/icons/more.svg")
                                                       : QProxyStyle::standardIcon(icon, option, widget);
}

} // namespace yendor::ui
