#include "ui/shell/erratapage.h"
#include "ui_erratapage.h"

#include "core/words/format.h"
#include "ui/shell/gamechoice.h"
#include "ui/widgets/tone.h"

#include <QEvent>

namespace yendor::ui {
namespace {

QList<Difference> differencesOf(const Tool& tool)
{
    return tool.differences ? tool.differences() : QList<Difference>();
}

QList<SearchHit> searchDifferences(const QList<Tool>& tools, const QString& text)
{
    QList<SearchHit> hits;
    for (const Tool& tool : tools) {
        for (const Difference& difference : differencesOf(tool)) {
            if (matchOf(text, difference.topic)) {
                hits.append(
                    {.title = difference.topic,
                     .detail =
                         ErrataPage::tr("Published: %1\nIn the game: %2").arg(difference.published, difference.game),
                     .kind = ErrataPage::tr("Erratum"),
                     .link = {errataPageId, difference.topic},
                     .match = SearchHit::Match::Loose});
            }
        }
    }
    return hits;
}

} // namespace

ErrataPage::ErrataPage(GameDocument& document, const QList<Tool>& tools)
    : Page(document), m_ui(std::make_unique<Ui::ErrataPage>())
{
    for (const Tool& tool : tools) {
        QList<Difference> differences = differencesOf(tool);
        std::ranges::stable_sort(differences, std::greater(), &Difference::fatal);
        for (const Difference& difference : std::as_const(differences)) {
            m_entries.append({tool.title, difference});
        }
    }
    m_ui->setupUi(this);
    m_ui->list->document()->setDocumentMargin(10);
    setFocusProxy(m_ui->list);
    connect(m_ui->list, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& url) { emit linkActivated(m_entries.value(url.path().toInt()).difference.link); });
    connect(m_ui->rules, &QCheckBox::clicked, this,
            [&document](bool on) { chooseRules(document, on ? Rules::Published : Rules::Game); });
    showEntries();
}

ErrataPage::~ErrataPage() = default;

void ErrataPage::open(const QString& argument)
{
    const auto found =
        std::ranges::find(m_entries, argument, [](const Entry& entry) { return entry.difference.topic; });
    m_ui->list->scrollToAnchor(QString("entry%1").arg(found - m_entries.begin()));
}

void ErrataPage::refresh()
{
    const auto fatal = std::ranges::count_if(m_entries, [](const Entry& entry) { return entry.difference.fatal; });
    const QString count = format::counted(m_entries.size(), tr("place"), tr("places"));
    m_ui->rules->setChecked(game().rules == Rules::Published);
    m_ui->answer->setAnswer(Tone::Neutral, fatal == 0 ? count : tr("%1; %2 can kill").arg(count, format::number(fatal)),
                            {tr("The almanac follows the games. The switch shows the spoilers' figures, to compare.")});
}

void ErrataPage::changeEvent(QEvent* event)
{
    Page::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && m_ui->list) {
        showEntries();
    }
}

QString ErrataPage::rowHtml(qsizetype index) const
{
    const Difference& entry = m_entries[index].difference;
    QString topic =
        QString("<a name='entry%1'%2><b>%3</b></a>")
            .arg(QString::number(index), entry.link.page.isEmpty() ? QString() : QString(" href='%1'").arg(index),
                 entry.topic.toHtmlEscaped());
    if (entry.fatal) {
        topic +=
            QString("<br><b style='color:%1'>%2</b>").arg(toneColour(Tone::Danger, palette()).name(), tr("Can kill"));
    }
    const QColor stripe = palette().color(index % 2 == 0 ? QPalette::Base : QPalette::AlternateBase);
    return QString("<tr bgcolor='%1'><td>%2</td><td>%3</td><td>%4<br><span style='color:%5'>%6</span></td></tr>")
        .arg((entry.fatal ? toneBackground(Tone::Danger, palette()) : stripe).name(), topic,
             entry.published.toHtmlEscaped(), entry.game.toHtmlEscaped(), mutedColour(palette()).name(),
             entry.source.toHtmlEscaped());
}

void ErrataPage::showEntries()
{
    QString html = "<table width='100%' cellspacing='0' cellpadding='6'>";
    for (qsizetype index = 0; index < m_entries.size(); ++index) {
        const QString& tool = m_entries.at(index).tool;
        if (index == 0 || m_entries.at(index - 1).tool != tool) {
            html += QString("<tr bgcolor='%1'><th align='left' width='20%'>%2</th><th align='left' width='32%'>%3</th>"
                            "<th align='left' width='48%'>%4</th></tr>")
                        .arg(toneBackground(Tone::Neutral, palette()).name(), tool.toHtmlEscaped(),
                             tr("What was published"), tr("What holds"));
        }
        html += rowHtml(index);
    }
    m_ui->list->setHtml(html + "</table>");
}

Tool errataTool(const QList<Tool>& tools)
{
    return {
        .title = ErrataPage::tr("Help"),
        .pages = {{.id = errataPageId,
                   .title = ErrataPage::tr("Where the spoilers are wrong"),
                   .create = [tools](GameDocument& document) { return std::make_unique<ErrataPage>(document, tools); },
                   .summary = ErrataPage::tr("Each difference between the published rules and the game's.")}},
        .search = [tools](const QString& text, const GameAnalysis&) { return searchDifferences(tools, text); },
        .listed = false};
}

} // namespace yendor::ui
