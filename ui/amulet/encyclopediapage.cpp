#include "ui/amulet/encyclopediapage.h"
#include "ui_encyclopediapage.h"

#include "core/text/amulet/lookup.h"
#include "core/words/amulet/article.h"
#include "core/words/format.h"
#include "core/words/variants.h"
#include "ui/amulet/scope.h"

#include <QKeyEvent>

namespace yendor::ui::amuletpage {
namespace {

TableModel::Row catalogueCells(Kind kind, Ruleset ruleset)
{
    const Facts facts = factsOf(kind, ruleset);
    const auto chance = [&](double value) {
        Cell cell = Cell::percent(value);
        cell.toolTip = curseText(facts.curse);
        return cell;
    };
    const QStringList marks{"%1", EncyclopediaPage::tr("%1 (changed)"), EncyclopediaPage::tr("%1 (new)")};
    return {
        {.text = marks[static_cast<int>(noveltyOf(kind, ruleset.version))].arg(listName(kind)),
         .toolTip = format::capitalised(dangerName(facts.danger)),
         .tone = toneOf(facts.danger)},
        Cell::number(facts.cost),
        Cell::number(facts.weight),
        Cell::percent(facts.share / 1000.0),
        chance(facts.curse.cursed),
        chance(facts.curse.blessed),
        {facts.edible ? EncyclopediaPage::tr("yes") : EncyclopediaPage::tr("no")},
    };
}

QString noMatchText(const QString& text, Version version)
{
    const QString elsewhere = elsewhereText(text, version);
    return elsewhere.isEmpty()
               ? EncyclopediaPage::tr("No amulet of %1 matches. Try fewer words.").arg(versionName(version))
               : elsewhere;
}

} // namespace

EncyclopediaPage::EncyclopediaPage(GameDocument& document, QWidget* parent)
    : AmuletPage(document, parent), m_ui(std::make_unique<Ui::AmuletEncyclopediaPage>())
{
    m_ui->setupUi(this);
    setFocusProxy(m_ui->search);
    m_ui->search->installEventFilter(this);
    m_ui->entry->document()->setIndentWidth(16);
    m_ui->entry->document()->setDocumentMargin(8);
    m_ui->table->table().setColumns({
        {tr("Amulet")},
        {tr("Cost"), Qt::AlignRight, tr("Base cost, in zorkmids")},
        {tr("Weight"), Qt::AlignRight},
        {tr("Share"), Qt::AlignRight, tr("Its share of random amulets")},
        {tr("Cursed"), Qt::AlignRight, tr("The chance that a new one is cursed")},
        {tr("Blessed"), Qt::AlignRight, tr("The chance that a new one is blessed")},
        {tr("Edible"), Qt::AlignHCenter, tr("Whether eating one can have an effect")},
    });

    connect(m_ui->search, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_changes = changesAskedFor(text, game().version);
        if (const QList<Match> matches = lookUpAmulets(text, game().version); !text.isEmpty() && !matches.isEmpty()) {
            m_wanted = matches.first().kind;
            m_ui->table->sortByColumn(-1, Qt::AscendingOrder);
        }
        refreshNow();
    });
    connect(m_ui->search, &QLineEdit::returnPressed, m_ui->entry, qOverload<>(&QWidget::setFocus));
    connect(m_ui->general, &QPushButton::clicked, this, [this] { open({}); });
    connect(m_ui->table, &TableView::currentRowChanged, this, [this](int row) {
        if (!isRefreshing() && row >= 0) {
            m_wanted = m_matches.value(row).kind;
            m_changes.reset();
            refreshNow();
        }
    });
    connect(m_ui->entry, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& url) { emit linkActivated({url.path(), url.fragment(QUrl::FullyDecoded)}); });
}

EncyclopediaPage::~EncyclopediaPage() = default;

void EncyclopediaPage::open(const QString& argument)
{
    m_wanted = fromKey<Kind>(argument);
    m_ui->search->clear();
    m_changes = fromKey<Version>(argument);
    refreshNow();
}

void EncyclopediaPage::refresh()
{
    const QString text = m_ui->search->text();
    m_matches = lookUpAmulets(changesAskedFor(text, game().version) ? QString() : text, game().version);
    showTable();
    showEntry();
}

void EncyclopediaPage::resizeEvent(QResizeEvent* event)
{
    AmuletPage::resizeEvent(event);
    const bool wide = width() >= 76 * fontMetrics().height();
    const Qt::Orientation orientation = wide ? Qt::Horizontal : Qt::Vertical;
    if (m_ui->split->orientation() != orientation || !event->oldSize().isValid()) {
        m_ui->split->setOrientation(orientation);
        m_ui->split->setSizes(wide ? QList{11 * width(), 9 * width()} : QList{height(), 2 * height()});
    }
}

/// Links take their colour when the text is set, so a new theme needs it set again.
void EncyclopediaPage::changeEvent(QEvent* event)
{
    AmuletPage::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        m_shownHtml.clear();
        refreshNow();
    }
}

/// Up and Down move through the table without leaving the search box.
bool EncyclopediaPage::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::KeyPress) {
        if (const int key = static_cast<QKeyEvent*>(event)->key(); key == Qt::Key_Up || key == Qt::Key_Down) {
            QCoreApplication::sendEvent(m_ui->table, event);
            return true;
        }
    }
    return AmuletPage::eventFilter(watched, event);
}

void EncyclopediaPage::showTable()
{
    QList<TableModel::Row> rows;
    int current = -1;
    for (const Match& match : std::as_const(m_matches)) {
        current = match.kind == m_wanted && !m_changes ? static_cast<int>(rows.size()) : current;
        rows << catalogueCells(match.kind, ruleset());
    }
    m_ui->table->table().setRows(rows);
    m_ui->table->setCurrentRow(current);
    if (m_matches.isEmpty()) {
        m_ui->table->setPlaceholderText(noMatchText(m_ui->search->text(), game().version));
    }

    QString remark;
    if (const auto variant = text::variantAskedAbout(m_ui->search->text())) {
        remark = yendor::words::variantHeadline(*variant) + u' ' + yendor::words::variantWarning();
    } else if (const auto absent = absentAmuletIn(m_ui->search->text(), game().version);
               absent && !m_matches.isEmpty()) {
        remark = absenceText(*absent, game().version);
    } else if (const QString context = m_matches.value(current).context; !context.isEmpty()) {
        remark = tr("Matched: %1").arg(context);
    } else if (ruleset().hasSpoiler() && m_ui->search->text().isEmpty()) {
        const CurseOdds other = factsOf(Kind::Strangulation, ruleset().opposite()).curse;
        remark = oppositeRulesLine(ruleset(), tr("the three bad kinds %1 cursed, %2 blessed")
                                                  .arg(format::percent(other.cursed), format::percent(other.blessed)));
    }
    m_ui->remark->setText(remark);
    m_ui->remark->setHidden(remark.isEmpty());
}

Article EncyclopediaPage::wantedEntry() const
{
    const bool lacking = m_wanted && !exists(*m_wanted, game().version);
    Article article = articleOn(lacking || m_matches.isEmpty() ? std::nullopt : m_wanted, ruleset());
    if (const auto match = std::ranges::find(m_matches, m_wanted, &Match::kind); match != m_matches.end()) {
        const QList<Message> messages = messagesOf(m_wanted, game().version);
        // The message that was looked up says how things stand now, which the usual opening cannot.
        if (const auto seen = std::ranges::find(messages, match->context, &Message::text); seen != messages.end()) {
            article.lead = QStringList{tr("\"%1\" %2").arg(seen->text, seen->meaning)}
                           + notesOn(m_wanted, game().version, Topic::Summary);
        }
    }
    if (lacking) {
        article.lead.prepend(absenceText(*m_wanted, game().version));
    }
    return article;
}

void EncyclopediaPage::showEntry()
{
    const Article article = m_changes ? articleOnChanges(*m_changes) : wantedEntry();
    m_ui->answer->setAnswer(article.tone, article.title, article.lead);
    m_ui->working->setLines(article.working);
    if (const QString html = bodyAsHtml(article); html != m_shownHtml) {
        m_shownHtml = html;
        m_ui->entry->setHtml(html);
    }
}

} // namespace yendor::ui::amuletpage
