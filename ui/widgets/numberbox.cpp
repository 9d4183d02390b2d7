#include "ui/widgets/numberbox.h"

#include "core/common/names.h"
#include "core/words/format.h"
#include "ui/widgets/fieldhint.h"

#include <QAbstractButton>
#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QRegularExpression>
#include <QStyleOptionSpinBox>

namespace yendor::ui {
namespace {

/// Commas must stand between thousands: much of the world writes "12,5" for twelve and a half.
std::optional<qint64> typedNumber(QString text)
{
    static const QRegularExpression whole(R"(\A[+-]?([0-9]+|[1-9][0-9]{0,2}(,[0-9]{3})+)\z)");
    bool ok = text.replace(u'\u2212', u'-').contains(whole);
    const qint64 number = ok ? text.remove(u',').toLongLong(&ok) : 0;
    return ok ? std::optional(number) : std::nullopt;
}

/// Whether more digits would complete the last group, as in "4," and "4,20".
bool endsInOpenGroup(const QString& text)
{
    return !typedNumber(text) && (typedNumber(text + "0") || typedNumber(text + "00") || typedNumber(text + "000"))
           && text.contains(u',');
}

/// Swallows the next press on a widget, then goes.
class ClickStopper : public QObject
{
public:
    explicit ClickStopper(QWidget* widget)
        : QObject(widget)
    {
        widget->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() != QEvent::MouseButtonPress) {
            return false;
        }
        watched->removeEventFilter(this);
        deleteLater();
        return true;
    }
};

} // namespace

NumberBox::NumberBox(QWidget* parent)
    : QSpinBox(parent)
{
    setFocusPolicy(Qt::StrongFocus);
    setAccelerated(true);
    connect(lineEdit(), &QLineEdit::textEdited, this, &NumberBox::followTyping);
}

void NumberBox::setShowsSign(bool shows)
{
    m_showsSign = shows;
    setValue(value());
}

QSize NumberBox::sizeHint() const
{
    ensurePolished();
    const auto widthOf = [this](const QString& text) { return fontMetrics().horizontalAdvance(text + u' '); };
    const int digits = std::max(widthOf(format::signedNumber(minimum())), widthOf(format::number(maximum())));
    const int number = std::min(digits, widthOf("000,000")) + fontMetrics().horizontalAdvance(prefix() + suffix());
    const QSize contents(std::max(number, widthOf(specialValueText())) + 6, lineEdit()->sizeHint().height());
    QStyleOptionSpinBox option;
    initStyleOption(&option);
    return style()->sizeFromContents(QStyle::CT_SpinBox, &option, contents, this);
}

void NumberBox::stepBy(int steps)
{
    if (finishTyping()) {
        FieldHint::showBeside(this, {});
        QSpinBox::stepBy(steps);
    }
}

QValidator::State NumberBox::validate(QString& text, int&) const
{
    return allowedValue(text) ? QValidator::Acceptable : QValidator::Intermediate;
}

int NumberBox::valueFromText(const QString& text) const
{
    return allowedValue(text).value_or(value());
}

QString NumberBox::textFromValue(int value) const
{
    if (m_typing && allowedValue(m_typing->text) == value) {
        return bareText(m_typing->text);
    }
    return m_showsSign ? format::signedNumber(value) : format::number(value);
}

void NumberBox::keyPressEvent(QKeyEvent* event)
{
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (enter && !finishTyping()) {
        selectAll();
        return;
    }
    QSpinBox::keyPressEvent(event);
}

void NumberBox::focusOutEvent(QFocusEvent* event)
{
    const bool refused = !finishTyping();
    QSpinBox::focusOutEvent(event);
    auto* button = qobject_cast<QAbstractButton*>(QApplication::focusWidget());
    if (refused && button && event->reason() == Qt::MouseFocusReason) {
        new ClickStopper(button); // or it would act on a number that the player did not mean
    }
}

void NumberBox::wheelEvent(QWheelEvent* event)
{
    if (hasFocus()) {
        QSpinBox::wheelEvent(event);
    } else {
        event->ignore();
    }
}

QString NumberBox::bareText(QString text) const
{
    if (text.startsWith(prefix())) {
        text.remove(0, prefix().size());
    }
    if (text.endsWith(suffix())) {
        text.chop(suffix().size());
    }
    return text.trimmed();
}

std::optional<int> NumberBox::allowedValue(const QString& text) const
{
    if (!specialValueText().isEmpty() && text == specialValueText()) {
        return minimum();
    }
    const auto number = typedNumber(bareText(text));
    if (!number || *number < minimum() || *number > maximum()) {
        return std::nullopt;
    }
    return static_cast<int>(*number);
}

QString NumberBox::whatIsAllowed() const
{
    if (specialValueText().isEmpty()) {
        return tr("Enter a whole number from %1.").arg(format::range({minimum(), maximum()}));
    }
    return tr("Enter a whole number from %1, or nothing for %2.")
        .arg(format::range({qint64{minimum()} + 1, maximum()}), inQuotes(specialValueText()));
}

void NumberBox::followTyping(const QString& text)
{
    m_typing = {.valueBefore = m_typing ? m_typing->valueBefore : value(), .text = text};
    if (allowedValue(text)) {
        FieldHint::showBeside(this, {});
        return;
    }
    // More digits may yet mend "", "-" or the 1 of 18, so those get no note.
    const QString bare = bareText(text);
    const auto number = typedNumber(bare);
    const bool unfinished = number ? (*number >= 0 ? *number < minimum() : *number > maximum())
                                   : bare.isEmpty() || bare == u"-" || bare == u"+";
    // Nor does "4,2", but it may be meant as a fraction, so its 4 is not left in force.
    FieldHint::showBeside(this,
                          unfinished || (endsInOpenGroup(bare) && maximum() >= 1000) ? QString() : whatIsAllowed());
    if (!unfinished && value() != m_typing->valueBefore) {
        const int cursor = lineEdit()->cursorPosition();
        const QString typed = m_typing->text;
        setValue(m_typing->valueBefore);
        lineEdit()->setText(typed);
        lineEdit()->setCursorPosition(cursor);
    }
}

bool NumberBox::finishTyping()
{
    const auto typing = std::exchange(m_typing, std::nullopt);
    const QString typed = lineEdit()->text();
    if (!typing) {
        return true;
    }
    if (const auto allowed = allowedValue(typed)) {
        setValue(*allowed);
        return true;
    }
    if (bareText(typed).isEmpty() && !specialValueText().isEmpty()) {
        setValue(minimum());
        return true;
    }
    setValue(typing->valueBefore);
    const QString kept = bareText(typed).isEmpty()
                             ? tr("It stays %1.").arg(text())
                             : tr("%1 was not used; it stays %2.").arg(inQuotes(bareText(typed)), text());
    const bool strayComma = typed.contains(u',') && !typedNumber(bareText(typed));
    FieldHint::showBeside(this,
                          whatIsAllowed() + (strayComma ? tr(" A comma only separates thousands. ") : " ") + kept);
    return false;
}

} // namespace yendor::ui
