#include "ui/widgets/textsafety.h"

#include "core/common/names.h"

#include <QMessageBox>

namespace yendor::ui {

QString plainToolTip(const QString& text)
{
    constexpr qsizetype longest = 2000;
    constexpr qsizetype oneLine = 60;
    if (text.isEmpty()) {
        return {};
    }
    return QString("<p style='white-space:%1'>%2</p>")
        .arg(text.size() > oneLine ? "pre-wrap" : "pre", text.left(longest).toHtmlEscaped());
}

QString withoutMnemonics(QString text)
{
    return text.replace(u'&', "&&");
}

void showProblem(QWidget* parent, const QString& headline, const QString& detail)
{
    // Not setInformativeText(), which guesses at markup whatever the text format.
    auto* box = new QMessageBox(QMessageBox::Warning, "Yendor Almanac", printable(headline + "\n\n" + detail),
                                QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace yendor::ui
