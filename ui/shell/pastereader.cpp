#include "ui/shell/pastereader.h"

#include "core/common/files.h"
#include "core/common/inputerror.h"
#include "core/text/plaintext.h"
#include "core/words/findings.h"
#include "ui/shell/gamedocument.h"
#include "ui/shell/session.h"
#include "ui/widgets/textsafety.h"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>
#include <QRegularExpression>
#include <QUrl>

namespace yendor::ui {

PasteReader::PasteReader(GameDocument& document, Session& session, QWidget* window)
    : QObject(window), m_document(document), m_session(session), m_window(window)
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
        const Game before = m_document.game();
        GameReader reader(before, m_document.derived().replayer());
        reader.readText(text);
        const Findings& findings = reader.findings();
        if (findings.usedLines.isEmpty() && !findings.variant && reader.game() == before) {
            showProblem(m_window, tr("Nothing was found in that text, so nothing has changed."),
                        tr("The almanac reads whole screens, status lines, inventories, message histories, "
                           "enlightenment and dumplogs."));
            return;
        }
        // The first is the open game, with whatever the text added to it before another began.
        const QList<Game> games = reader.setAside() + QList{reader.game()};
        m_document.edit(tr("paste game text"), [&](Game& edited) { edited = games.first(); });
        QString kept;
        for (const Game& next : games.sliced(1)) {
            kept = m_session.replace(next);
        }
        emit applied(words::destinationOf(findings, reader.game()),
                     QString(words::summaryOf(findings, before, reader.game()) + u' ' + kept).trimmed());
    } catch (const InputError& error) {
        showProblem(m_window, tr("That text was not read, so nothing has changed."), error.message());
    }
}

bool PasteReader::clipboardHasGameText(const QObject& field) const
{
    static const QRegularExpression sentence(R"([.!?]"?$|^\S( -|\)) )");
    const QString trimmed = QApplication::clipboard()->text().trimmed();
    if (trimmed.contains(u'\n') || trimmed.contains(u'\r')) {
        return true;
    }
    try {
        if (field.property("takesMessages").toBool() || !trimmed.contains(sentence)) {
            return false;
        }
        GameReader reader({});
        reader.readText(trimmed);
        return !reader.findings().usedLines.isEmpty();
    } catch (const InputError&) {
        return true; // readText() will say why it is refused
    }
}

} // namespace yendor::ui
