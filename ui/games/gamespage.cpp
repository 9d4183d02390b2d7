#include "ui/games/gamespage.h"
#include "ui_gamespage.h"

#include "core/common/inputerror.h"
#include "core/words/gamesummary.h"
#include "ui/games/gameoverpage.h"
#include "ui/shell/session.h"
#include "ui/shell/workspace.h"
#include "ui/widgets/textsafety.h"

#include <QMessageBox>
#include <QShortcut>

namespace yendor::ui {

GamesPage::GamesPage(GameDocument& document, QWidget* parent)
    : Page(document, parent), m_ui(std::make_unique<Ui::GamesPage>())
{
    m_ui->setupUi(this);
    setFocusProxy(m_ui->games);
    connect(m_ui->games, &QListWidget::currentRowChanged, this, &GamesPage::choose);
    connect(m_ui->games, &QListWidget::itemActivated, this, &GamesPage::openChosen);
    connect(m_ui->open, &QPushButton::clicked, this, &GamesPage::openChosen);
    connect(m_ui->saveAs, &QPushButton::clicked, this, [this] { emit saveRequested(m_chosenId); });
    connect(m_ui->remove, &QPushButton::clicked, this, &GamesPage::askToDelete);
    new QShortcut(QKeySequence::Delete, m_ui->games, m_ui->remove, &QPushButton::click, Qt::WidgetShortcut);
    connect(m_ui->readRecording, &QPushButton::clicked, this, &Page::recordingRequested);
}

GamesPage::~GamesPage() = default;

void GamesPage::setSession(Session& session)
{
    m_session = &session;
    connect(&session.store(), &GameStore::changed, this, &GamesPage::refreshNow);
}

void GamesPage::refresh()
{
    m_games = m_session->store().summaries();
    // Those being played lead, by name, so that they do not change places with every move.
    const auto rest = std::ranges::stable_partition(m_games, &GameSummary::playing);
    std::ranges::sort(m_games.begin(), rest.begin(), {}, [](const GameSummary& each) { return each.name + each.id; });
    // A new game is listed only once it holds something.
    const bool isListed = std::ranges::count(m_games, m_session->openId(), &GameSummary::id) > 0;
    if (std::exchange(m_openId, isListed ? m_session->openId() : QString()) != m_openId && isListed) {
        m_chosenId = m_openId;
    }

    QList<ListEntry> entries;
    for (const GameSummary& game : std::as_const(m_games)) {
        const Advice progress = words::progressOf(game);
        entries.append({.title = words::gameName(game),
                        .detail = progress.headline,
                        .aside = words::roleAndVersion(game),
                        .detailTone = progress.tone});
    }
    m_ui->games->setEntries(entries);
    const qsizetype row = std::ranges::find(m_games, m_chosenId, &GameSummary::id) - m_games.begin();
    const QSignalBlocker quiet(m_ui->games);
    m_ui->games->setCurrentRow(row < m_games.size() ? static_cast<int>(row) : 0);
    choose(m_ui->games->currentRow());
}

void GamesPage::showEvent(QShowEvent* event)
{
    Page::showEvent(event);
    m_session->store().scan();
}

void GamesPage::choose(int row)
{
    m_chosenId = m_games.value(row).id;
    m_ui->listCard->setHidden(m_games.isEmpty());
    m_ui->listColumnLayout->setAlignment(m_ui->readRecording, m_games.isEmpty() ? Qt::AlignLeft : Qt::Alignment());
    m_ui->chosen->setHidden(m_games.isEmpty());
    m_ui->empty->setVisible(m_games.isEmpty() && m_session->store().isScanned());
    m_ui->emptyAnswer->setAnswer(Tone::Neutral, tr("No games yet"),
                                 {tr("Each hero that you play, paste or type in is kept here.")});
    if (!m_chosenId.isEmpty()) {
        showChosen();
    }
}

void GamesPage::showChosen()
{
    const GameSummary summary = m_games.value(m_ui->games->currentRow());
    const bool isOpen = summary.id == m_openId;
    m_ui->open->setEnabled(!isOpen && !summary.unreadable);
    m_ui->saveAs->setEnabled(!summary.unreadable);
    try {
        m_ui->review->showGame(isOpen ? game() : m_session->store().find(summary.id).game);
    } catch (const InputError& error) {
        m_ui->review->showProblem(tr("This game cannot be read"), error.message());
    }
}

void GamesPage::openChosen()
{
    try {
        m_session->open(QString(m_chosenId));
        emit statusMessage(
            tr("Every page now shows %1.").arg(words::gameName(m_games.value(m_ui->games->currentRow()))));
    } catch (const InputError& error) {
        showProblem(this, tr("The game was not opened."), error.message());
    }
}

void GamesPage::askToDelete()
{
    const GameSummary summary = m_games.value(m_ui->games->currentRow());
    const QString question = tr("Delete the game of %1 for good?\n\n%2. Any file or recording of it stays.")
                                 .arg(words::gameName(summary), words::progressOf(summary).headline);
    auto* box = new QMessageBox(QMessageBox::Question, tr("Delete Game"), question,
                                QMessageBox::Yes | QMessageBox::Cancel, this);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setDefaultButton(QMessageBox::Cancel);
    box->button(QMessageBox::Yes)->setText(tr("&Delete"));
    connect(box->button(QMessageBox::Yes), &QAbstractButton::clicked, this, [this, id = summary.id] {
        try {
            m_session->remove(id);
        } catch (const InputError& error) {
            showProblem(this, tr("The game was not deleted."), error.message());
        }
    });
    box->open();
}

Tool gamesTool()
{
    return {.title = GamesPage::tr("Games"),
            .pages = {{"games", GamesPage::tr("Games"), makePage<GamesPage>,
                       GamesPage::tr("Every hero, and the review of each")}},
            .extendWindow =
                [](const WindowParts& window) {
                    window.workspace.setPageAfterEnd({"games.over", GamesPage::tr("Review"), makePage<GameOverPage>});
                },
            .icon = ":/icons/games.svg",
            .chapter = "saved-games"};
}

} // namespace yendor::ui
