#include "ui/shell/pastereader.h"

#include "core/common/files.h"
#include "core/common/inputerror.h"
#include "core/read/paste/plaintext.h"
#include "core/words/findings.h"
#include "core/words/learned.h"
#include "ui/shell/noticebar.h"
#include "ui/shell/pastedialog.h"
#include "ui/shell/progressoverlay.h"
#include "ui/shell/session.h"
#include "ui/shell/workspace.h"
#include "ui/widgets/textsafety.h"

#include <QApplication>
#include <QFutureWatcher>
#include <QMimeData>
#include <QRegularExpression>
#include <QUndoStack>
#include <QUrl>
#include <QtConcurrentRun>

namespace yendor::ui {

PasteReader::PasteReader(GameDocument& document, Session& session, Workspace& workspace, ProgressOverlay& progress)
    : QObject(workspace.window()),
      m_document(document),
      m_session(session),
      m_workspace(workspace),
      m_progress(progress)
{
}

void PasteReader::readFile(const QString& path)
{
    try {
        readText(read::decoded(yendor::readFile(path)));
    } catch (const InputError& error) {
        showProblem(m_workspace.window(), tr("Nothing has changed."), error.message());
    }
}

void PasteReader::readText(const QString& text)
{
    const OtherGames others = m_session.store().otherGames(m_session.openId());
    read({.text = text, .before = m_document.game(), .others = others}, {}, [this](Applied applied) {
        const PastedGame& pasted = applied.pasted;
        if (m_document.game() != applied.before) { // a followed game has gone on meanwhile
            readText(applied.text);
            return;
        }
        if (pasted.findings.usedLines.isEmpty() && !pasted.findings.variant && !pasted.findings.outdated
            && (pasted.game == applied.before || holdsNoWork(pasted.game))) {
            m_workspace.notice().say(
                tr("Nothing was found in that text. Paste the game's screen, its messages or your inventory."));
            return;
        }
        const QString id = m_session.keep(pasted.others, pasted.game, [&](const Game& open) {
            applied.undoable = m_document.edit(tr("paste game text"), [&](Game& game) { game = open; });
        });
        QString remark;
        if (id != m_session.openId()) {
            applied.undoable = false;
            remark = holdsNoWork(applied.before) ? QString() : tr("The game that was open is under Games.");
            m_session.open(id);
        }
        announce(std::make_shared<const Applied>(std::move(applied)), remark);
    });
}

void PasteReader::read(const Applied& paste, const PasteAnswers& answers, const std::function<void(Applied)>& apply)
{
    using Result = std::variant<PastedGame, QString>;
    const GameReader reader(paste.before, m_document.analysis().replayer(), paste.others);
    const auto work = [=, text = paste.text](const auto& goesOn) -> Result {
        try {
            return afterPaste(reader, text, answers, goesOn);
        } catch (const InputError& error) {
            return error.message();
        }
    };
    const auto finish = [=, this](const Result& result) {
        try {
            if (const auto* problem = std::get_if<QString>(&result)) {
                throw InputError(*problem);
            }
            apply({paste.text, paste.before, paste.others, std::get<PastedGame>(result)});
        } catch (const InputError& error) {
            showProblem(m_workspace.window(), tr("That text was not read, so nothing has changed."), error.message());
        }
    };
    if (paste.text.size() <= longestAtOnce) {
        finish(work(nullptr));
        return;
    }

    auto* job = new QFutureWatcher<Result>(this);
    const auto stop = [this, job] {
        job->disconnect(this);
        job->cancel();
        job->deleteLater();
        m_progress.lift();
    };
    const auto showProgress = [=, this](int percent) {
        m_progress.cover(tr("Reading the text"), percent / 100.0, stop);
    };
    connect(job, &QFutureWatcherBase::progressValueChanged, this, showProgress);
    connect(&m_document, &GameDocument::replaced, job, stop);
    connect(job, &QFutureWatcherBase::finished, this, [=, this] {
        const Result result = job->result();
        m_document.disconnect(job);
        stop();
        finish(result);
    });
    showProgress(0);
    // NOLINTNEXTLINE(bugprone-exception-escape): moving the closure copies its game, which may allocate
    job->setFuture(QtConcurrent::run([work](QPromise<Result>& promise) {
        promise.addResult(work([&](double done) {
            promise.setProgressValue(qRound(100 * done));
            return !promise.isCanceled();
        }));
    }));
}

QClipboard::Mode PasteReader::selectionMode()
{
    const QClipboard* clipboard = QApplication::clipboard();
    return clipboard->supportsSelection() && !clipboard->text(QClipboard::Selection).trimmed().isEmpty()
               ? QClipboard::Selection
               : QClipboard::Clipboard;
}

bool PasteReader::holdsGameText(QClipboard::Mode source, const QObject& field) const
{
    static const QRegularExpression sentence(R"([.!?]"?$|^\S( -|\)) |\bT:\d)");
    const QString trimmed = QApplication::clipboard()->text(source).trimmed();
    if (trimmed.contains(u'\n') || trimmed.contains(u'\r') || trimmed.size() > longestAtOnce) {
        return true;
    }
    if (field.property("takesMessages").toBool() || !trimmed.contains(sentence)) {
        return false;
    }
    try {
        const PastedGame pasted = afterPaste(GameReader(m_document.game(), m_document.analysis().replayer()), trimmed);
        return pasted.game != m_document.game() || pasted.questionCount() > 0;
    } catch (const InputError&) {
        return true; // readText() will say why it is refused
    }
}

void PasteReader::readFrom(QClipboard::Mode source)
{
    const QMimeData* copied = QApplication::clipboard()->mimeData(source);
    const QUrl url = copied ? copied->urls().value(0) : QUrl();
    if (url.isLocalFile()) {
        readFile(url.toLocalFile());
    } else if (const QString copiedText = QApplication::clipboard()->text(source); !copiedText.trimmed().isEmpty()) {
        readText(copiedText);
    } else if (selectionMode() != source) {
        readSelection();
    } else {
        m_workspace.notice().say(tr("There is nothing to paste. Select text in the game's terminal and copy it."));
    }
}

/// Any later change to the game clears the notice, so its Undo can only take back the paste.
void PasteReader::announce(const std::shared_ptr<const Applied>& applied, const QString& remark)
{
    const PastedGame& pasted = applied->pasted;
    if (const auto link = words::destinationOf(pasted.findings, pasted.game);
        link && &m_workspace.currentTool() != &m_workspace.tools().first()) {
        m_workspace.follow(*link);
    }
    QList<NoticeBar::Offer> offers;
    if (applied->undoable) {
        offers.append({tr("Undo"), [this] { m_document.undoStack().undo(); }});
    }
    offers.append({pasted.questionCount() > 0 ? tr("Answer") : tr("Review"), [this, applied] { review(applied); }});
    m_workspace.notice().say(QString(learned::summary(pasted, applied->before) + u' ' + remark).trimmed(), offers);
}

void PasteReader::review(const std::shared_ptr<const Applied>& applied)
{
    auto* dialog = new PasteDialog(applied->pasted, applied->before, applied->text, m_workspace.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog, applied] {
        if (m_document.game() != applied->pasted.game) {
            m_workspace.notice().say(tr("The game has changed since, so the answers were not used."));
            return;
        }
        read(*applied, dialog->answers(), [this, applied](Applied answered) {
            answered.undoable = m_document.edit(tr("answer the paste's questions"), [&](Game& game) {
                game = game == applied->pasted.game ? answered.pasted.game : game;
            });
            if (answered.undoable) {
                announce(std::make_shared<const Applied>(answered), {});
            }
        });
    });
    dialog->open();
}

} // namespace yendor::ui
