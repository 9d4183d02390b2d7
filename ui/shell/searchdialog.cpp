#include "ui/shell/searchdialog.h"
#include "ui_searchdialog.h"

#include "core/common/names.h"
#include "ui/shell/search.h"

#include <QKeyEvent>

namespace yendor::ui {

SearchDialog::SearchDialog(QList<Tool> tools, GameAnalysis analysis, QWidget* parent)
    : QDialog(parent),
      m_ui(std::make_unique<Ui::SearchDialog>()),
      m_tools(std::move(tools)),
      m_analysis(std::move(analysis))
{
    m_ui->setupUi(this);
    m_ui->explanation->setCompact(true);
    m_ui->explanation->setMinimumHeight(4 * fontMetrics().lineSpacing() + 12); // so that the list seldom jumps
    m_ui->hits->table().setColumns({{tr("Kind")}, {tr("Name")}, {tr("About")}});
    m_ui->text->installEventFilter(this);
    connect(m_ui->text, &QLineEdit::textChanged, this, &SearchDialog::search);
    connect(m_ui->text, &QLineEdit::returnPressed, this, [this] { follow(m_ui->hits->currentRow()); });
    connect(m_ui->hits, &TableView::rowActivated, this, &SearchDialog::follow);
    connect(m_ui->hits, &TableView::currentRowChanged, this, &SearchDialog::explain);
    resize(760, 480);
    search();
}

SearchDialog::~SearchDialog() = default;

bool SearchDialog::eventFilter(QObject* watched, QEvent* event)
{
    static const QList<int> listKeys{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown};
    if (event->type() == QEvent::KeyPress && listKeys.contains(static_cast<QKeyEvent*>(event)->key())) {
        QCoreApplication::sendEvent(m_ui->hits, event);
        return true;
    }
    return QDialog::eventFilter(watched, event);
}

void SearchDialog::search()
{
    m_hits = searchEverything(m_tools, m_ui->text->text(), m_analysis);
    m_ui->hits->table().setRows(m_hits.size(), [hits = m_hits](int row) {
        return TableModel::Row{
            {.text = hits[row].kind, .muted = true}, {hits[row].title}, {hits[row].detail.simplified()}};
    });
    m_ui->hits->setPlaceholderText(tr("Nothing matches %1. Try fewer words.").arg(inQuotes(m_ui->text->text())));
    m_ui->hits->setCurrentRow(0);
    explain();
}

void SearchDialog::explain()
{
    const SearchHit hit = m_hits.value(m_ui->hits->currentRow());
    m_ui->explanation->setAnswer(Tone::Neutral, hit.title, {hit.detail});
    m_ui->explanation->setHidden(hit.title.isEmpty());
}

void SearchDialog::follow(int row)
{
    if (const Link link = m_hits.value(row).link; !link.page.isEmpty()) {
        accept();
        emit linkActivated(link);
    }
}

} // namespace yendor::ui
