// A statement. Each node becomes an element that we choose, so nothing in it can be markup.

import { type ComponentChildren, h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { request } from "../core/api";
import { t } from "../core/words";
import type { MarkdownNode } from "../types";
import { withFormulas } from "./formulas";

/** A value this short is never broken over lines. */
const SHORT_CELL = 12;

const plainTags: Record<string, string> = {
  paragraph: "p",
  block_quote: "blockquote",
  item: "li",
  emph: "em",
  strong: "strong",
  table_row: "tr",
};

const isWebAddress = (address: string) => /^https?:\/\//i.test(address);

function WebLink({ address, children }: { address: string; children: ComponentChildren }) {
  return (
    <a href={address} target="_blank" rel="noreferrer noopener">
      {children}
    </a>
  );
}

const textOf = (node: MarkdownNode): string => node.children?.map(textOf).join("") ?? node.text ?? "";

function Picture({ path, label }: { path: string; label: string }) {
  const [source, setSource] = useState("");
  useEffect(() => {
    const address = request("GET", path).then(async (response) => URL.createObjectURL(await response.blob()));
    address.then(setSource, () => setSource(""));
    return () => void address.then(URL.revokeObjectURL, () => undefined);
  }, [path]);
  return source ? <img src={source} alt={label} /> : <em>{t("[picture: {0}]", label)}</em>;
}

/** `<sup>` and `<sub>` carry meaning, as in 10<sup>5</sup>, so a pair around one text is honoured. */
function childrenOf(node: MarkdownNode, attachments: string): ComponentChildren[] {
  const nodes = node.children ?? [];
  const shown: ComponentChildren[] = [];
  for (let i = 0; i < nodes.length; i++) {
    const [child, inner, closing] = nodes.slice(i, i + 3);
    const tag = child?.type === "html_inline" && /^<(su[bp])>$/.exec(child.text ?? "")?.[1];
    if (tag && inner && closing?.text === `</${tag}>`) {
      shown.push(h(tag, null, textOf(inner)));
      i += 2;
    } else if (child) {
      shown.push(show(child, attachments));
    }
  }
  return shown;
}

function show(node: MarkdownNode, attachments: string): ComponentChildren {
  const text = node.text ?? "";
  const children = childrenOf(node, attachments);
  const tag = plainTags[node.type];
  if (tag) return h(tag, null, children);
  switch (node.type) {
    case "heading":
      return h(`h${node.number ?? 2}`, null, children);
    case "list":
      return node.number ? <ol start={node.number}>{children}</ol> : <ul>{children}</ul>;
    case "table":
      return (
        <div class="scrolls">
          <table>
            <tbody>{children}</tbody>
          </table>
        </div>
      );
    case "table_header":
      return (
        <tr>
          {node.children?.map((cell) => (
            <th>{childrenOf(cell, attachments)}</th>
          ))}
        </tr>
      );
    case "table_cell":
      return <td class={textOf(node).length <= SHORT_CELL ? "short" : ""}>{children}</td>;
    case "text":
      return withFormulas(text);
    case "code":
      return <code>{text}</code>;
    case "code_block":
    case "html_block":
      return <pre>{text}</pre>;
    case "softbreak":
      return " ";
    case "linebreak":
      return <br />;
    case "thematic_break":
      return <hr />;
    case "html_inline":
      return /^<br\s*\/?>$/i.test(text) ? <br /> : text;
    case "link":
      return isWebAddress(text) ? <WebLink address={text}>{children}</WebLink> : children;
    case "image": {
      const label = node.children?.map(textOf).join("") || text.slice(text.lastIndexOf("/") + 1);
      if (isWebAddress(text)) return <WebLink address={text}>{t("[picture: {0}]", label)}</WebLink>;
      return <Picture path={`${attachments}/${encodeURIComponent(text)}`} label={label} />;
    }
    default:
      return [text, children];
  }
}

export function Markdown({ tree, attachments }: { tree: MarkdownNode; attachments: string }) {
  return <>{show(tree, attachments)}</>;
}
