#include "ui/shell/pastereader.h"

#include "core/common/files.h"
#include "core/common/inputerror.h"
#include "core/text/plaintext.h"
#include "ui/shell/pastedialog.h"
#include "ui/widgets/textsafety.h"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>
#include <QRegularExpression>
#include <QUrl>

namespace yendor::ui {

PasteReader::PasteReader(GameDocument& document, QList<Tool> tools, QWidget* window)
    : QObject(window), m_document(document), m_tools(std::move(tools)), m_window(window)
{
}

void PasteReader::readClipboard()
{
    const QMimeData* copied = QApplication::clipboard()->mimeData();
    const QUrl url = copied ? copied->urls().value(0) : QUrl();
    if (url.isLocalFile()) {
        readFile(url.toLocalFile());
    } else if (const QString copiedText = QApplication::clipboard()->text(); !copiedText.trimmed().isEmpty()) {
        readText(copiedText);
    } else {
        showProblem(m_window, tr("The clipboard holds no text."),
                    tr("Select text in the game's terminal, copy it, and paste again."));
    }
}

void PasteReader::readFile(const QString& path)
{
    try {
        readText(text::decoded(yendor::readFile(path)));
    } catch (const InputError& error) {
        showProblem(m_window, tr("Nothing has changed."), error.message());
    }
}

void PasteReader::readText(const QString& text)
{
    try {
        const QStringList lines = text::plainLines(text);
        auto findings = findIn(lines);
        if (findings.empty()) {
            showProblem(m_window, tr("Nothing was found in that text, so nothing has changed."),
                        tr("The almanac reads inventories, discoveries, shop quotes and altar messages that mention "
                           "amulets, and FIQHack's message history, enlightenment and dumplogs."));
            return;
        }
        auto* preview = new PasteDialog(m_document, lines, std::move(findings), m_window);
        preview->setAttribute(Qt::WA_DeleteOnClose);
        connect(preview, &PasteDialog::applied, this, &PasteReader::applied);
        preview->open();
    } catch (const InputError& error) {
        showProblem(m_window, tr("That text was not read, so nothing has changed."), error.message());
    }
}

std::vector<std::unique_ptr<Findings>> PasteReader::findIn(const QStringList& lines) const
{
    std::vector<std::unique_ptr<Findings>> findings;
    for (const Tool& tool : m_tools) {
        if (auto found = tool.readPaste ? tool.readPaste(lines, m_document.game()) : nullptr) {
            findings.push_back(std::move(found));
        }
    }
    return findings;
}

bool PasteReader::clipboardHasGameText(const QObject& field) const
{
    static const QRegularExpression sentence(R"([.!?]"?$|^\S( -|\)) )");
    const QString trimmed = QApplication::clipboard()->text().trimmed();
    if (trimmed.contains(u'\n') || trimmed.contains(u'\r')) {
        return true;
    }
    try {
        return !field.property("takesMessages").toBool() && trimmed.contains(sentence)
               && !findIn(text::plainLines(trimmed)).empty();
    } catch (const InputError&) {
        return true; // readText() will say why it is refused
    }
}

} // namespace yendor::ui
