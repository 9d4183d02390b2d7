#include "core/read/terminal/emulator.h"

#include <QScopedValueRollback>

#include <vterm.h>

#include <algorithm>

namespace yendor::read {

struct Pen {
    bool bold = false;
    /// An index into the terminal's palette, or -1.
    int colour = -1;
    bool hasBackground = false;

    [[nodiscard]] Ink ink() const
    {
        constexpr int black = 0;
        constexpr int lightGrey = 7;
        constexpr int darkGrey = 8;
        if (hasBackground) {
            return Ink::Bar;
        }
        if (colour == black || colour == darkGrey || (colour > black && colour < lightGrey && !bold)) {
            return Ink::Dark;
        }
        return bold || colour > darkGrey ? Ink::Bright : Ink::Plain;
    }

    void set(VTermAttr attribute, const VTermValue& value)
    {
        if (attribute == VTERM_ATTR_BOLD) {
            bold = value.boolean != 0;
        } else if (attribute == VTERM_ATTR_FOREGROUND) {
            const bool isNumbered = VTERM_COLOR_IS_INDEXED(&value.color) && !VTERM_COLOR_IS_DEFAULT_FG(&value.color);
            colour = isNumbered ? value.color.indexed.idx : -1;
        } else if (attribute == VTERM_ATTR_BACKGROUND) {
            // The games paint their own background black.
            hasBackground = VTERM_COLOR_IS_INDEXED(&value.color) && !VTERM_COLOR_IS_DEFAULT_BG(&value.color)
                            && value.color.indexed.idx % 16 != 0;
        }
    }
};

namespace {

constexpr int rowCount = TerminalGrid::whole.height();
constexpr int columnCount = TerminalGrid::whole.width();

void blank(GridRow& row, int from, int to = columnCount)
{
    const int end = std::clamp(to, from, std::max(from, row.width));
    std::fill(row.text.begin() + from, row.text.begin() + end, u' ');
    std::fill(row.cells.begin() + from, row.cells.begin() + end, Cell());
    row.width = to >= row.width ? std::min(from, row.width) : row.width;
}

/// Moves what stands from a column on to the left, or with a negative count to the right.
void shift(GridRow& row, int column, int left)
{
    const int count = std::min(std::abs(left), (left > 0 ? row.width : columnCount) - column);
    const int end = left > 0 ? row.width : std::min(row.width + count, columnCount);
    const auto rotate = [&](auto& cells) {
        std::rotate(cells.begin() + column, cells.begin() + (left > 0 ? column + count : end - count),
                    cells.begin() + end);
    };
    rotate(row.text);
    rotate(row.cells);
    row.width = end;
    left > 0 ? blank(row, end - count) : blank(row, column, column + count);
}

} // namespace

/// What libvterm's callbacks draw on.
struct Emulator::Canvas {
    TerminalGrid grid;
    std::vector<GridRow> otherScreen = grid.rows;
    bool onSecondScreen = false;
    /// Only while bytes are fed.
    const Sink* sink = nullptr;
    Pen pen;
    Ink ink = Ink::Plain;

    /// Where the last drawing ended.
    VTermPos end{};
    int writtenRow = -1;
    /// The row that has been written and then erased to its end.
    int finishedRow = -1;
    /// Whether the cursor came where it is by a move, and not by writing.
    bool wasMoved = false;
    std::optional<QPoint> monsterBefore;

    static Canvas& of(void* user) { return *static_cast<Canvas*>(user); }

    GridRow& rowAt(int index) { return grid.rows[static_cast<std::size_t>(index)]; }

    void endPass()
    {
        if (sink && !(grid.written.isEmpty() && grid.scrolled.isEmpty())) {
            (*sink)(grid);
        }
        for (int index = grid.written.top(); index <= grid.written.bottom(); ++index) {
            rowAt(index).writtenFrom = rowAt(index).writtenTo = 0;
        }
        grid.written = grid.scrolled = {};
        writtenRow = finishedRow = -1;
    }

    void moveCursor(QPoint cell)
    {
        const QPoint from = std::exchange(grid.cursor, cell);
        if (from == cell) { // libvterm tells of the end of each run of text
            return;
        }
        if (std::exchange(wasMoved, true) && (from - cell).manhattanLength() > 1 && from.x() > 0) {
            grid.lastStop = from;
        }
        monsterBefore = grid.monsterAtCursor;
        const QChar glyph = grid.at(cell);
        // The cursor may cross other monsters on its way.
        if (glyph == u'@' || (isMonsterGlyph(glyph.unicode()) && !(monsterBefore && grid.at(*monsterBefore) == u'@'))) {
            grid.monsterAtCursor = cell;
        }
    }

    void startDrawing(VTermPos place)
    {
        if (std::exchange(wasMoved, false) && grid.monsterAtCursor == QPoint(place.col, place.row)) {
            grid.monsterAtCursor = monsterBefore;
        }
        if (vterm_pos_cmp(place, end) < 0 || place.row == finishedRow) {
            endPass();
        }
        end = place;
    }

    GridRow& markWritten(int index, int from, int to)
    {
        GridRow& row = rowAt(index);
        if (row.writtenTo == 0) {
            row.writtenFrom = from;
            grid.bottom = std::max(grid.bottom, index);
            grid.written |= QRect(0, index, columnCount, 1);
        }
        row.writtenFrom = std::min(row.writtenFrom, from);
        row.writtenTo = std::max(row.writtenTo, to);
        return row;
    }

    void put(char32_t character, VTermPos place)
    {
        const bool goesOn =
            !wasMoved && vterm_pos_cmp(place, end) == 0 && place.row == writtenRow && place.row != finishedRow;
        if (!goesOn) {
            startDrawing(place);
            markWritten(place.row, place.col, place.col + 1);
            writtenRow = place.row;
        }
        ++end.col;
        grid.cursor = {place.col + 1, place.row};
        const char16_t glyph = QChar::requiresSurrogates(character) ? u'\uFFFD' : static_cast<char16_t>(character);
        const auto column = static_cast<std::size_t>(place.col);
        GridRow& row = rowAt(place.row);
        row.writtenTo = std::max(row.writtenTo, end.col);
        row.width = std::max(row.width, place.col + 1);
        row.text[column] = glyph;
        row.cells[column] = {ink, groundShownBy(glyph).value_or(row.cells[column].ground)};
    }

    void erase(VTermRect area)
    {
        startDrawing({area.start_row, area.start_col});
        if (area.end_col >= columnCount && writtenRow == area.start_row) {
            finishedRow = writtenRow;
        }
        for (int index = area.start_row; index < area.end_row; ++index) {
            if (const int width = rowAt(index).width; width > area.start_col) {
                blank(markWritten(index, area.start_col, std::min(area.end_col, width)), area.start_col, area.end_col);
            }
        }
    }

    /// The filter lets no side margins be set, so an area always reaches the right edge.
    void scroll(VTermRect area, int up, int left)
    {
        if (left != 0) {
            startDrawing({area.start_row, area.start_col});
            if (area.start_col < rowAt(area.start_row).width) {
                shift(markWritten(area.start_row, area.start_col, columnCount), area.start_col, left);
            }
            return;
        }
        // Curses scrolls first, and then mends the whole screen from its top.
        if (!grid.written.isEmpty()) {
            endPass();
        }
        end = {};
        grid.scrolled |= QRect(0, area.start_row, columnCount, area.end_row - area.start_row);
        const auto first = grid.rows.begin() + area.start_row;
        const auto last = grid.rows.begin() + area.end_row;
        const int count = std::min(std::abs(up), area.end_row - area.start_row);
        grid.bottom = up < 0 ? std::max(grid.bottom, std::min(grid.bottom + count, area.end_row - 1)) : grid.bottom;
        const auto middle = std::rotate(first, up > 0 ? first + count : last - count, last);
        std::for_each(up > 0 ? middle : first, up > 0 ? last : middle, [](GridRow& row) { blank(row, 0); });
    }

    void setProperty(VTermProp property, const VTermValue& value)
    {
        if (property == VTERM_PROP_CURSORVISIBLE || property == VTERM_PROP_ALTSCREEN) {
            endPass();
        }
        if (property == VTERM_PROP_ALTSCREEN && onSecondScreen != (value.boolean != 0)) {
            onSecondScreen = !onSecondScreen;
            grid.rows.swap(otherScreen);
            grid.scrolled = TerminalGrid::whole;
        }
    }

    static bool holds(VTermRect area)
    {
        return area.start_row >= 0 && area.start_row < area.end_row && area.end_row <= rowCount && area.start_col >= 0
               && area.start_col < area.end_col;
    }

    static VTermStateCallbacks callbacks()
    {
        VTermStateCallbacks table{};
        table.putglyph = [](VTermGlyphInfo* glyph, VTermPos place, void* user) {
            if (holds({place.row, place.row + 1, place.col, columnCount})) {
                of(user).put(glyph->chars[0], place);
            }
            return 1;
        };
        table.movecursor = [](VTermPos place, VTermPos, int, void* user) {
            of(user).moveCursor({place.col, place.row});
            return 1;
        };
        table.scrollrect = [](VTermRect area, int up, int left, void* user) {
            if (holds(area)) {
                of(user).scroll(area, up, left);
            }
            return 1;
        };
        table.erase = [](VTermRect area, int, void* user) {
            if (holds(area)) {
                of(user).erase(area);
            }
            return 1;
        };
        table.setpenattr = [](VTermAttr attribute, VTermValue* value, void* user) {
            of(user).pen.set(attribute, *value);
            of(user).ink = of(user).pen.ink();
            return 1;
        };
        table.settermprop = [](VTermProp property, VTermValue* value, void* user) {
            of(user).setProperty(property, *value);
            return 1;
        };
        return table;
    }
};

Emulator::Emulator()
    : m_canvas(std::make_unique<Canvas>()), m_terminal(vterm_new(rowCount, columnCount), vterm_free)
{
    static const VTermStateCallbacks callbacks = Canvas::callbacks();
    vterm_set_utf8(m_terminal.get(), 1);
    VTermState* state = vterm_obtain_state(m_terminal.get());
    vterm_state_set_callbacks(state, &callbacks, m_canvas.get());
    vterm_state_reset(state, 1);
}

Emulator::~Emulator() = default;

void Emulator::feed(QByteArrayView output, const Sink& sink)
{
    const QScopedValueRollback feeding(m_canvas->sink, &sink);
    // libvterm keeps a whole write on the stack, and repeats can make a piece 200 times as long.
    constexpr qsizetype pieceSize = 256;
    for (qsizetype start = 0; start < output.size(); start += pieceSize) {
        m_filtered.clear();
        m_filter.feed(output.sliced(start, std::min(pieceSize, output.size() - start)), m_filtered);
        vterm_input_write(m_terminal.get(), m_filtered.data(), m_filtered.size());
    }
}

void Emulator::dropOpenPass()
{
    m_canvas->endPass();
}

const TerminalGrid& Emulator::grid() const
{
    return m_canvas->grid;
}

} // namespace yendor::read
